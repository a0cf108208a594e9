import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { DuelList } from "@/app/_features/duels/duel-list";
import { applyRequest, chooserOf, dealGame, isTurnOf, seenBy } from "@/lib/duel/duel";
import { MAX_GAMES } from "@/lib/duel/limits";
import { MARK } from "@/lib/game/rules";
import { isLosing, winningChoices } from "@/lib/game/solver";
import { stateAt } from "@/lib/game/state";
import { fairStarts } from "@/lib/game/tiles/deal";
import { range } from "@/lib/range";
import { seeded } from "../support/random";

const random = seeded(5);
const blank = (offer) => ({ offer, games: [], rematch: null, left: null });
const FROM_THREE = {
  ...blank("classic"),
  games: [{ rules: MARK, start: [3], first: null, moves: "", winner: null, resigned: false }],
};

/** Plays steps such as "friend first" and "host rematch", each against the latest state. */
function play(steps, duel = FROM_THREE) {
  return steps.split(", ").reduce((state, step) => {
    const [role, move] = step.split(" ");
    const kind = ["rematch", "leave"].includes(move) ? move : "turn";
    return applyRequest(
      state,
      role,
      { kind, number: state.games.length, seen: state.games.at(-1).moves.length, move },
      random,
    );
  }, duel);
}

test("a start is from 13 to 100 and lost half the time, and a surprise changes the rules", () => {
  const games = range(1, 1000).map(() => dealGame(blank("classic"), random).games[0]);
  expect(games.filter(({ start: [n] }) => n < 13 || n > 100)).toEqual([]);
  expect(
    games.filter(({ rules, start }) => isLosing(stateAt(rules, start))).length / 1000,
  ).toBeCloseTo(0.5, 1);
  expect(
    new Set(
      range(1, 400).map(() => JSON.stringify(dealGame(blank("surprise"), random).games[0].rules)),
    ).size,
  ).toBe(29);
  expect(dealGame(blank("heaps"), random).games[0].start).toHaveLength(3);
});

test("one stored game reads rightly from both sides", () => {
  const [game] = play("friend second, host 1, friend 1, host d").games;
  expect(game).toMatchObject({ first: "host", moves: "11d", winner: "host" });
  expect(seenBy("host", game)).toMatchObject({
    game: { first: "player" },
    ending: { winner: "player" },
  });
  expect(seenBy("friend", game)).toMatchObject({
    game: { first: "opponent" },
    ending: { winner: "opponent" },
  });
});

test.each([
  ["host first", "not-your-turn"],
  ["friend 1", "illegal-move"],
  ["friend first, friend second", "stale"],
  ["friend first, host 1", "not-your-turn"],
  ["friend first, friend 1, friend 1", "not-your-turn"],
  ["friend first, friend 2", "illegal-move"],
  ["host resign, friend resign", "finished"],
  ["host rematch", "stale"],
  ["host leave, friend rematch", "duel-over"],
])("%s is refused: %s", (steps, refusal) => expect(play(steps)).toEqual({ refusal }));

test("a rematch needs both, and then the other player chooses", () => {
  const asked = play("host resign, host rematch, host rematch");
  expect([asked.games.length, asked.rematch]).toEqual([1, "host"]);
  const next = play("friend rematch", asked);
  expect([next.games.length, isTurnOf(next, "host"), isTurnOf(next, "friend")]).toEqual([
    2,
    true,
    false,
  ]);
  expect(applyRequest(next, "friend", { kind: "rematch", number: 1 }, random)).toEqual(next);
  expect(
    applyRequest(next, "host", { kind: "turn", number: 1, seen: 0, move: "resign" }, random),
  ).toEqual({ refusal: "stale" });
});

const CALLED_OFF = { left: "friend", calledOff: true };
const WON = play("friend resign");
const ENDED = "This duel has ended.";

test.each([
  ["in play", play("friend second"), "Your turn", ""],
  ["between games", WON, "You won 1 of 1", "You can ask for a rematch."],
  ["asked to go on", play("friend rematch", WON), "They want a rematch", ""],
  ["left", play("friend leave"), "You won 1 of 1", ENDED],
  ["full", { ...WON, games: Array(MAX_GAMES).fill(WON.games[0]) }, "You won 100 of 100", ENDED],
  ["called off at once", { ...play("friend second"), ...CALLED_OFF }, "No result", ENDED],
  [
    "called off in its second game",
    { ...play("friend rematch, host rematch", WON), ...CALLED_OFF },
    "You won 1 of 1",
    ENDED,
  ],
])("a list says how a duel stands that is %s", (_, duel, state, outlook) => {
  const playedAt = "2027-03-10T23:30:00.000Z";
  const duels = [{ token: "t", version: 1, role: "host", other: "Bob", playedAt, duel }];
  const html = renderToStaticMarkup(createElement(DuelList, { title: "Duels", duels }));
  const lines = Array.from(html.matchAll(/<p .*?>(.*?)<\/p>/g), ([, line]) => line);
  expect([lines[0], lines[2] ?? ""]).toEqual([state, outlook]);
  expect(lines[1]).toContain(`<time dateTime="${playedAt}">`);
});

test("each game of tiles is fair for whoever chooses who starts it", () => {
  const random = seeded(3);
  let duel = { offer: "tiles3", games: [], rematch: null, left: null };
  for (let number = 1; number <= 20; number++) {
    duel = dealGame(duel, random);
    const { game } = seenBy(chooserOf(number), duel.games.at(-1));
    expect(fairStarts(game.rules, 3, winningChoices(game).join())).toContain(game.start[0]);
  }
});
