import { beforeEach, expect, test } from "vitest";
import { MAX_ROUNDS } from "@/lib/classes/limits";
import { isTurnOf } from "@/lib/duel/duel";
import { sumOf } from "@/lib/lists";
import { deleteClass } from "@/lib/server/classes/deleting";
import { removeMember } from "@/lib/server/classes/members";
import { readReport } from "@/lib/server/classes/report";
import {
  beginRound,
  closeTournament,
  openTournament,
  setReady,
} from "@/lib/server/classes/tournaments/rounds";
import { findTournament } from "@/lib/server/classes/tournaments/store";
import { readTournamentReport } from "@/lib/server/classes/tournaments/views";
import { actInDuel } from "@/lib/server/duels/play";
import { findOwnDuel } from "@/lib/server/duels/store";
import { exportPlayer } from "@/lib/server/export";
import { matchTurn, playMatches, seatOf, startTournament } from "../support/lessons";
import {
  addClass,
  addPlayer,
  addPupil,
  asMember,
  asTeacher,
  join,
  lockTest,
  setUpWorld,
  times,
} from "../support/world";

const world = setUpWorld();
const wait = (seconds) => (world.time = new Date(world.time.getTime() + 1000 * seconds));
const next = (round, sure = false, gone = [], stalledShown = 100) =>
  beginRound(world, teaching, { id: 1, round, sure, gone, stalledShown });
const report = async (round) =>
  readTournamentReport(world, teaching, await findTournament(world, teaching), round);
const points = async () =>
  Object.fromEntries((await report()).placings.map(({ name, score }) => [name, score]));
const ready = async (session, is = true) => setReady(world, await asMember(world, session), is);

let teaching;
let amir;
let bea;
beforeEach(async () => {
  const ada = await addPlayer(world);
  await addClass(world, ada);
  teaching = await asTeacher(world, ada);
  amir = await addPupil(world, "Amir");
  bea = await addPupil(world, "Bea");
});

/** Gives the one whose turn it is, and then the other. */
async function byTurn() {
  const { duel, role } = (await seatOf(world, amir)).match;
  return isTurnOf(duel, role) ? [amir, bea] : [bea, amir];
}

test("each chooses who starts one game, so perfect players share the points and the place", async () => {
  await startTournament(world, teaching, [amir, bea]);
  await playMatches(world, [amir, bea]);
  expect((await report()).placings).toMatchObject([
    { rank: 1, score: 1 },
    { rank: 1, score: 1 },
  ]);
  expect((await readReport(world, teaching)).map(({ games }) => games)).toEqual([2, 2]);
  const { token } = (await seatOf(world, amir)).match;
  expect(await actInDuel(world, amir, token, { kind: "rematch", number: 2 })).toMatchObject({
    refusal: "duel-over",
  });
});

test("with an odd number each plays the computer in turn, and a latecomer starts from 0", async () => {
  const pupils = [amir, bea, await addPupil(world, "Cy")];
  await startTournament(world, teaching, pupils);
  for (const round of [1, 2]) {
    await playMatches(world, pupils);
    expect(await next(round)).toBeNull();
  }
  await playMatches(world, pupils);
  const rounds = await Promise.all([1, 2, 3].map(report));
  const matches = rounds.flatMap((round) => round.matches);
  expect(
    matches
      .filter(({ computer }) => computer)
      .map(({ host }) => host.name)
      .sort(),
  ).toEqual(["Amir", "Bea", "Cy"]);
  expect(sumOf(matches.map(({ host, friend }) => host.points + friend.points))).toBe(12);
  const dana = await addPupil(world, "Dana");
  await ready(dana);
  expect(await seatOf(world, dana)).toMatchObject({
    match: null,
    entry: { ready: true, own: { score: 0 } },
  });
  await next(3);
  expect((await seatOf(world, dana)).match.duel.match).toEqual({
    classId: 1,
    round: 4,
    computer: false,
  });
});

test("the next round asks about unfinished matches, and then counts their finished games alone", async () => {
  await startTournament(world, teaching, [amir, bea]);
  await matchTurn(world, bea, "resign");
  const { token } = (await seatOf(world, amir)).match;
  expect(await next(1)).toEqual({ unfinished: 1, stalled: [] });
  expect(await closeTournament(world, teaching, { id: 1, round: 1, sure: false })).toEqual({
    unfinished: 1,
    stalled: [],
  });
  await next(1, true);
  expect([await points(), (await report()).ready]).toEqual([{ Amir: 1, Bea: 0 }, ["Amir", "Bea"]]);
  const late = { kind: "turn", number: 2, seen: 0, move: "resign" };
  expect(await actInDuel(world, amir, token, late)).toMatchObject({ refusal: "duel-over" });
});

test("whoever walks away gives up the games that are left, and sits out until they are ready", async () => {
  await startTournament(world, teaching, [amir, bea]);
  const [absent, waiting] = await byTurn();
  wait(60);
  // The teacher said yes to a question from before the match had stalled.
  expect((await next(1, true, [], 0)).stalled).toHaveLength(1);
  const awaited = (await next(1)).stalled.flat().filter(({ isAwaited }) => isAwaited);
  expect(awaited).toMatchObject([{ name: absent.name }]);
  await next(1, true, [awaited[0].id]);
  expect(await points()).toEqual({ [waiting.name]: 2, [absent.name]: 0 });
  expect(await seatOf(world, absent)).toMatchObject({ match: null, entry: { ready: false } });
  await ready(absent);
  expect((await report()).ready).toEqual(["Amir", "Bea"]);
});

test.each([
  ["neither", 0, ["Amir", "Bea"]],
  ["both", 2, []],
])("when %s of a stalled match has gone, nobody gains", async (_, count, ready) => {
  await startTournament(world, teaching, [amir, bea]);
  wait(300);
  const ids = (await next(1)).stalled.flat().map(({ id }) => id);
  await next(1, true, ids.slice(0, count));
  expect([await points(), (await report()).ready]).toEqual([{ Amir: 0, Bea: 0 }, ready]);
});

test("leaving forfeits a match, and with nobody ready there is no round", async () => {
  await startTournament(world, teaching, [amir, bea]);
  await actInDuel(world, bea, (await seatOf(world, bea)).match.token, { kind: "leave" });
  expect([await points(), (await report()).ready]).toEqual([{ Amir: 2, Bea: 0 }, ["Amir"]]);
  await ready(amir, false);
  expect(await next(1)).toEqual({ refusal: "nobody-ready" });
});

test.each(["pupil", "account"])(
  "when a %s is removed, their opponent is told and gets the points",
  async (kind) => {
    const other = kind === "pupil" ? bea : await addPlayer(world, "Beatrix99");
    if (kind === "account") await join(world, other, 1, "Bettina");
    await startTournament(world, teaching, [amir, other]);
    const before = (await seatOf(world, amir)).match;
    expect(before.other).toBe(kind === "pupil" ? "Bea" : "Bettina");
    let exported = "";
    for await (const piece of exportPlayer(world.db, amir.id)) exported += piece;
    expect(JSON.parse(exported).duels).toMatchObject([
      { other: null, left: null, match: { round: 1 } },
    ]);
    await removeMember(world, teaching, (await asMember(world, other)).memberId);
    const after = (await seatOf(world, amir)).match;
    expect([after.version > before.version, after.duel.calledOff, await points()]).toEqual([
      true,
      true,
      { Amir: 2 },
    ]);
    const removed = await findOwnDuel(world.db, other, before.token, world.time);
    expect(removed?.duel.left).toBe(removed?.role);
    expect([await next(1), await points()]).toEqual([null, { Amir: 2 }]);
  },
);

test("a double press, or two teachers at once, makes one tournament and one round", async () => {
  await times(3, () => openTournament(world, teaching, "thirds"));
  await times(2, () => ready(amir));
  await ready(bea);
  expect(await times(3, () => next(0, true))).toEqual([null, null, null]);
  expect(await report()).toMatchObject({ id: 1, round: 1, matches: { length: 1 } });
});

test("a forgotten tournament lapses with its matches, and keeps its results", async () => {
  await startTournament(world, teaching, [amir, bea]);
  await matchTurn(world, bea, "resign");
  const { token } = (await seatOf(world, amir)).match;
  wait(2 * 3600);
  const late = { kind: "turn", number: 2, seen: 0, move: "resign" };
  expect(await actInDuel(world, amir, token, late)).toMatchObject({ refusal: "duel-over" });
  expect([(await report()).open, await points()]).toEqual([false, { Amir: 1, Bea: 0 }]);
  expect((await report()).matches).toMatchObject([{ over: true }]);
  expect([await next(1), await ready(amir)]).toEqual(Array(2).fill({ refusal: "tournament-over" }));
});

test("a tournament has a limit on its rounds", async () => {
  await openTournament(world, teaching, "classic");
  await world.db.tournament.updateMany({ data: { round: MAX_ROUNDS } });
  expect(await next(MAX_ROUNDS)).toEqual({ refusal: "too-many-rounds" });
});

lockTest("a round races moves, removals and the class's deletion without a fault", async () => {
  const pupils = [amir, bea, ...(await times(10, (n) => addPupil(world, `Pupil ${n}`)))];
  await startTournament(world, teaching, pupils);
  for (let round = 1; round <= 4; round++) {
    const leaver = await asMember(world, pupils.pop());
    const seats = await Promise.all(pupils.map((pupil) => seatOf(world, pupil)));
    const resign = { kind: "turn", number: 1, seen: 0, move: "resign" };
    await Promise.all([
      ...seats.map(({ match }, n) => match && actInDuel(world, pupils[n], match.token, resign)),
      removeMember(world, teaching, leaver.memberId),
      next(round, true),
      round === 4 && deleteClass(world, teaching),
    ]);
  }
  expect([await world.db.match.count(), await world.db.duel.count()]).toEqual([0, 0]);
});
