import blossom from "edmonds-blossom-fixed";
import fc from "fast-check";
import { expect, test } from "vitest";
import { pairRound } from "@/lib/classes/tournaments/pairing";
import { historiesIn } from "@/lib/classes/tournaments/results";
import { range } from "@/lib/range";
import { seeded } from "../support/random";

/** Plays rounds with random results and absences, and gives each round's contenders and pairings. */
function play(pupils, rounds, seed, withAbsences = true) {
  const random = seeded(seed);
  const matches = [];
  return range(1, rounds).map((round) => {
    const historyOf = historiesIn(matches);
    const present = range(1, pupils).filter((id) => id <= 2 || !withAbsences || random(10) > 0);
    const field = present.map((id) => ({ id, ...historyOf(id) }));
    const pairings = pairRound(field, random);
    for (const pairing of pairings) {
      const winners = [0, 1].map(() => (random(2) ? "host" : "friend"));
      matches.push({
        ...pairing,
        round,
        winners,
        computer: !pairing.friend,
        left: null,
        calledOff: false,
      });
    }
    return { field, pairings };
  });
}

/** Gives a round's repeats, and the sum of its squared differences in points. */
function costOf(field, pairings) {
  const cost = [0, 0];
  for (const { host, friend } of pairings) {
    const one = field.find(({ id }) => id === host);
    const other = field.find(({ id }) => id === friend);
    cost[0] += one.met.filter((id) => id === friend).length;
    cost[1] += (one.points - (other?.points ?? 0)) ** 2;
  }
  return cost;
}

/** Lists every way to pair some ids, of which null is the computer and comes last. */
function everyPairing([host, ...rest]) {
  if (host === undefined) return [[]];
  return rest.flatMap((friend) =>
    everyPairing(rest.filter((id) => id !== friend)).map((others) => [{ host, friend }, ...others]),
  );
}

function isComputerFair(field, pairings) {
  const fewest = Math.min(...field.map((one) => one.timesWithComputer));
  const alone = pairings.filter(({ friend }) => friend === null);
  return alone.every(
    ({ host }) => field.find(({ id }) => id === host).timesWithComputer === fewest,
  );
}

test("from 2 to 200 pupils, everyone plays once a round, and the computer goes round", () => {
  const property = fc.property(fc.integer({ min: 2, max: 200 }), fc.nat(), (pupils, seed) => {
    for (const { field, pairings } of play(pupils, 3, seed)) {
      const seated = pairings.flatMap(({ host, friend }) => (friend ? [host, friend] : [host]));
      expect(seated.sort((a, b) => a - b)).toEqual(field.map(({ id }) => id));
      expect(pairings).toHaveLength(Math.ceil(field.length / 2));
      expect(isComputerFair(field, pairings)).toBe(true);
      if (field.length > 8) expect(costOf(field, pairings)[0]).toBe(0);
    }
  });
  fc.assert(property, {
    seed: 1,
    numRuns: 15,
    examples: [
      [2, 1],
      [3, 1],
      [200, 1],
    ],
  });
});

test("in a small field, no other round has fewer repeats", () => {
  const property = fc.property(fc.integer({ min: 2, max: 8 }), fc.nat(), (pupils, seed) => {
    for (const { field, pairings } of play(pupils, 9, seed)) {
      const ids = field.map(({ id }) => id);
      const fair = everyPairing(ids.length % 2 ? [...ids, null] : ids).filter((other) =>
        isComputerFair(field, other),
      );
      const [best] = fair
        .map((other) => costOf(field, other))
        .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
      expect(costOf(field, pairings)[0]).toBe(best[0]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  [4, 3],
  [5, 5],
  [6, 5],
  [7, 7],
  [8, 7],
])("%i pupils play %i rounds with no repeat", (pupils, rounds) => {
  for (const seed of range(1, 40)) {
    const played = play(pupils, rounds, seed, false);
    expect(played.map(({ field, pairings }) => costOf(field, pairings)[0])).toEqual(
      Array(rounds).fill(0),
    );
  }
});

test("in a large class, weighing only neighbours loses nothing against weighing every pair", () => {
  const property = fc.property(fc.integer({ min: 9, max: 60 }), fc.nat(), (pupils, seed) => {
    for (const { field, pairings } of play(pupils, 5, seed)) {
      if (field.length <= 8) continue;
      const seats = [...field.map(({ id }) => id), ...(field.length % 2 ? [null] : [])];
      const edges = field.flatMap(({ id: host }, from) =>
        range(from + 1, seats.length - 1).flatMap((to) => {
          const pair = [{ host, friend: seats[to] }];
          const [repeats, gap] = costOf(field, pair);
          return isComputerFair(field, pair) ? [[from, to, 1e8 - 1e6 * repeats - gap]] : [];
        }),
      );
      const best = blossom(edges, true).flatMap((to, from) =>
        to > from ? [{ host: seats[from], friend: seats[to] }] : [],
      );
      expect(costOf(field, pairings)).toEqual(costOf(field, best));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("one pupil alone plays the computer", () => {
  const alone = { id: 7, points: 0, met: [], timesWithComputer: 2 };
  expect(pairRound([alone], seeded(1))).toEqual([{ host: 7, friend: null }]);
});
