import { afterAll, beforeAll, beforeEach, test } from "vitest";
import { MIGRATIONS } from "@/cli/database";
import { parseName } from "@/lib/account/name";
import { currentState } from "@/lib/game/game";
import { formatMoves } from "@/lib/game/move";
import { isLosing, winningMoves } from "@/lib/game/solver";
import { classicSetup } from "@/lib/modes/classic";
import { isRefusal } from "@/lib/refusal";
import { newSessionVersion } from "@/lib/server/account/players";
import { sessionOf } from "@/lib/server/account/session";
import { createClass } from "@/lib/server/classes/classes";
import { findByCode, joinAsAccount, joinAsPupil } from "@/lib/server/classes/joining";
import { findRights } from "@/lib/server/classes/rights";
import { acceptInvitation, inviteTeacher } from "@/lib/server/classes/teachers";
import type { Context } from "@/lib/server/context";
import { connect } from "@/lib/server/database/client";
import { migrate } from "@/lib/server/database/migrate";
import { acceptDuel, createDuel } from "@/lib/server/duels/invitations";
import { actInDuel } from "@/lib/server/duels/play";
import { findGame, insertGame } from "@/lib/server/ranked/store";
import { takeTurn } from "@/lib/server/ranked/turn";
import { readSettings } from "@/lib/server/settings";
import { finishSprint, startSprint } from "@/lib/server/sprint/sprints";
import { answerTo } from "@/lib/sprint/run";
import { query, scratchDatabase } from "@/scripts/harness/scratch-database";
import { seeded } from "./random";

export const ADMIN_KEY = "the admin key of these tests";
export const SERVER_URL = process.env.TEST_DATABASE_URL || undefined;

/** A test of a lock. The embedded database runs one transaction at a time, with or without it. */
export function lockTest(name, body) {
  test(name, ({ skip }) => {
    skip(!SERVER_URL, "needs a Postgres server");
    return body();
  });
}

/** A context on a database of this file's own, emptied before each test, with a clock to set. */
export function setUpWorld() {
  const world = { time: new Date() } as Context & { time: Date; url: string };
  let database;
  beforeAll(async () => {
    database = await scratchDatabase(SERVER_URL);
    world.url = database.url;
    // Far from UTC and from the tests' own zone, so that any use of the database's zone shows.
    const [{ name }] = await query(world.url, "SELECT current_database() AS name");
    await query(
      world.url,
      `${SERVER_URL ? `ALTER DATABASE ${name} ` : ""}SET timezone = 'America/Los_Angeles'`,
    );
    await migrate(world, MIGRATIONS);
    world.db = connect(world.url, { poolSize: SERVER_URL ? 10 : 1, leaseMs: 30_000 });
    world.now = () => world.time;
  });
  beforeEach(() => reset(world));
  afterAll(async () => {
    await world.db?.$disconnect();
    await database?.close();
  });
  return world;
}

/** Puts a world back as each test finds it. */
export async function reset(world) {
  await empty(world);
  world.time = new Date("2027-03-10T12:00:00Z");
  world.random = seeded(1);
  world.settings = readSettings({
    DATABASE_URL: world.url,
    AUTH_SECRET: "the secret of these tests",
    MARK_ADMIN_KEY: ADMIN_KEY,
  });
}

/** Deletes every row and starts the ids again. For tables this small, TRUNCATE is far slower. */
export function empty({ db }) {
  return db.$executeRaw`
    DO $$ BEGIN
      DELETE FROM "Duel";
      DELETE FROM "Classroom";
      DELETE FROM "Player";
      DELETE FROM "ScoreCount";
      DELETE FROM "Attempt";
      PERFORM setval(oid::regclass, 1, false) FROM pg_class WHERE relkind = 'S';
    END $$`;
}

/** Everything stored but the counts of attempts and when a class was last led, to show that nothing changed. */
export async function snapshot({ db }) {
  return {
    players: await db.player.findMany({ orderBy: { id: "asc" } }),
    games: await db.game.findMany({ orderBy: { id: "asc" } }),
    sprints: await db.sprint.findMany({ orderBy: { id: "asc" } }),
    duels: await db.duel.findMany({ orderBy: { id: "asc" } }),
    classes: await db.classroom.findMany({ omit: { ledAt: true }, orderBy: { id: "asc" } }),
    teachers: await db.teacher.findMany({ orderBy: { id: "asc" } }),
    members: await db.member.findMany({ orderBy: { id: "asc" } }),
    summaries: await db.memberSummary.findMany({
      where: { lastPlayed: { not: null } },
      omit: { changes: true },
      orderBy: { memberId: "asc" },
    }),
    contests: await db.contest.findMany({ orderBy: { id: "asc" } }),
    tasks: await db.task.findMany({ orderBy: { id: "asc" } }),
    tournaments: await db.tournament.findMany({ orderBy: { id: "asc" } }),
    entrants: await db.entrant.findMany({ orderBy: { id: "asc" } }),
    matches: await db.match.findMany({ orderBy: { id: "asc" } }),
    standings: await db.standing.findMany({
      orderBy: [{ playerId: "asc" }, { leaderboard: "asc" }],
    }),
    counts: await db.scoreCount.findMany({
      where: { players: { not: 0 } },
      orderBy: [{ leaderboard: "asc" }, { score: "asc" }],
    }),
  };
}

export function accepted(result) {
  if (isRefusal(result)) throw new Error(`Refused: ${result.refusal}`);
  return result;
}

export async function addPlayer(world, name = "Ada") {
  const data = {
    ...accepted(parseName(name)),
    sessionVersion: newSessionVersion(),
    createdAt: world.now(),
  };
  return sessionOf(await world.db.player.create({ data }));
}

/** Adds a classic game from a given start. */
export function addGame(world, session, start) {
  return insertGame(
    world.db,
    session.id,
    classicSetup(() => start - 1),
    world.now(),
  );
}

/** Finishes a new classic game with the given result. */
export async function addResult(world, session, won) {
  const { id } = await addGame(world, session, 1);
  return accepted(await takeTurn(world, session, { id, seen: 0, move: won ? "1" : "resign" }));
}

/** Plays a ladder or daily game to a win. */
export async function playPerfectly(world, session, { id }) {
  for (;;) {
    const game = await findGame(world.db, session, id);
    const state = currentState(game);
    const choice = isLosing(state) ? "second" : "first";
    const move = game.first ? formatMoves(winningMoves(state).slice(0, 1)) : choice;
    const reply = accepted(await takeTurn(world, session, { id, seen: game.moves.length, move }));
    if (reply.state.outcome) return reply;
  }
}

export function times(count, make) {
  return Promise.all(Array.from({ length: count }, (_, index) => make(index)));
}

function wrongFor(answer) {
  return answer === "d" ? "1" : "d";
}

/** Answers a dealt run: so many right, then three wrong, so many seconds after the deal. */
export function answerSprint(world, session, { id, numbers }, score, seconds = 30) {
  const right = numbers.slice(0, score + 3).map(answerTo);
  const answers = right.map((answer, n) => (n < score ? answer : wrongFor(answer))).join("");
  const now = () => new Date(world.time.getTime() + 1000 * seconds);
  return finishSprint({ ...world, now }, session, { id, answers });
}

export async function addSprint(world, session, score, seconds) {
  return answerSprint(world, session, await startSprint(world, session), score, seconds);
}

/** Starts a duel in which the friend has chosen to go first, and gives its token. */
export async function addDuel(world, host, friend) {
  const token = await createDuel(world, host, "classic");
  accepted(await acceptDuel(world, friend, token));
  await actInDuel(world, friend, token, { kind: "turn", number: 1, seen: 0, move: "first" });
  return token;
}

/** Creates a class, has each of `pupils` join under its key, and gives the class's id. */
export async function addClass(world, teacher, pupils = {}, name = "7B") {
  const id = accepted(await createClass(world, teacher, name));
  for (const [pupilName, session] of Object.entries(pupils)) {
    accepted(await join(world, session, id, pupilName));
  }
  return id;
}

export async function joinable(world, id) {
  const { code } = await world.db.classroom.findUnique({ where: { id } });
  return findByCode(world, code, "");
}

/** Joins a class by its code. A guest is given the place that version 0.2 would have stored. */
export async function join(world, session, classId, name) {
  if (session.kind !== "guest") {
    return joinAsAccount(world, session, await joinable(world, classId), name, true);
  }
  const data = { ...parseName(name), classId, playerId: session.id, joinedAt: world.now() };
  await world.db.member.create({ data });
  return null;
}

/** Joins a class by its code as a new pupil, and gives their session or the refusal. */
export async function addPupil(world, name, classId = 1, request = {}) {
  return joinAsPupil(world, await joinable(world, classId), name, { address: "", ...request });
}

export async function cardOf(world, { id }) {
  return (await world.db.player.findUnique({ where: { id } })).card;
}

/** Invites a teacher to a class, and gives the invitation's token. */
export async function invitationTo(world, teaching) {
  return accepted(await inviteTeacher(world, teaching)).token;
}

export async function addColleague(world, teaching, session) {
  accepted(await acceptInvitation(world, session, await invitationTo(world, teaching)));
}

export async function asTeacher(world, session, classId = 1) {
  return (await findRights(world.db, session, classId)).teacher;
}

export async function asMember(world, session, classId = 1) {
  return (await findRights(world.db, session, classId)).member;
}
