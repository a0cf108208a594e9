import { MODES } from "../../ranking/modes";
import {
  stateOf,
  type Mode,
  type RankedGame,
  type Result,
  type Setup,
} from "../../ranking/ranked-game";
import { isRefusal, type Refusal } from "../../refusal";
import { ownerOf, type Session } from "../accounts/session";
import type { Queries } from "../database/client";
import { Prisma, type Game as GameRow } from "../database/generated/client";
import { insertWithin, newGameLimit } from "../limits";
import { toDatedGame, toGame, type DatedGame } from "./rows";

/** A game before a turn, and after it. */
export type GameChange = { before: RankedGame; after: RankedGame };

const LONGEST_REACH: number = Math.max(...Object.values(MODES).map(({ reach }) => reach));

/** Reads a game, provided that it is this player's and the session still holds. */
export async function findGame(
  db: Queries,
  session: Session,
  id: number,
): Promise<RankedGame | null> {
  const row = await db.game.findFirst({ where: { id, player: ownerOf(session) } });
  return row && toGame(row);
}

/** Reads a game of a player whom the caller may see, with the games before it that its score rests on. */
export async function findGameOf(
  db: Queries,
  playerId: number,
  id: number,
  since: Date = new Date(0),
): Promise<{ game: RankedGame; earlier: Result[] } | null> {
  const [row, ...before] = await db.$queryRaw<GameRow[]>`
    SELECT * FROM "Game" WHERE "playerId" = ${playerId} AND id <= ${id}
      AND mode = (SELECT mode FROM "Game" WHERE id = ${id} AND "playerId" = ${playerId} AND "startedAt" >= ${since}::timestamp)
    ORDER BY id DESC LIMIT ${LONGEST_REACH + 1}`;
  if (!row) return null;
  const earlier = before
    .slice(0, MODES[row.mode].reach)
    .map(({ mode, stage, day, outcome }) => ({ mode, stage, day, outcome }));
  return { game: toGame(row), earlier: earlier.reverse() };
}

/** Lists a player's unfinished games, newest first. */
export async function unfinishedGames(db: Queries, playerId: number): Promise<DatedGame[]> {
  const rows = await db.game.findMany({ where: { playerId, finishedAt: null } });
  return rows.map(toDatedGame).sort((a, b) => b.id - a.id);
}

/** Lists the games from which a mode plans a player's next, in the order started. */
export async function currentGames(
  db: Queries,
  playerId: number,
  mode: Mode,
): Promise<RankedGame[]> {
  const { plansFrom } = MODES[mode];
  if (plansFrom === "unfinished") {
    return (await unfinishedGames(db, playerId)).filter((game) => game.mode === mode).reverse();
  }
  const latest = { orderBy: { id: "desc" }, take: plansFrom } as const;
  return (await db.game.findMany({ where: { playerId, mode }, ...latest })).map(toGame).reverse();
}

/** Stores a new game, within the limit on them. */
export async function insertGame(
  tx: Queries,
  playerId: number,
  setup: Setup,
  now: Date,
): Promise<RankedGame | Refusal> {
  const { mode, stage, day, rules, start, first } = setup;
  const row = await insertWithin<GameRow>(
    tx,
    newGameLimit(playerId),
    now,
    Prisma.sql`
    INSERT INTO "Game" ("playerId", mode, stage, day, subtract, divide, last, start, first, moves, "startedAt")
    SELECT ${playerId}::int, ${mode}::"Mode", ${stage}::int, ${day}::text, ${rules.subtract}::int[], ${rules.divide}::int,
      ${rules.last}::"LastMove", ${start}::int[], ${first}::"Side", '', ${now}::timestamp`,
  );
  return isRefusal(row) ? row : toGame(row);
}

/** Stores a turn only if the game still stands as it was read, and says whether it did. */
export async function saveTurn(db: Queries, change: GameChange, now: Date): Promise<boolean> {
  return (await db.$executeRaw(compareAndSet(change, now))) === 1;
}

/** Like {@link saveTurn}, and gives the results within the mode's reach of this one, in the order started. */
export async function saveLastTurn(
  tx: Queries,
  playerId: number,
  change: GameChange,
  now: Date,
): Promise<Result[] | null> {
  const { id, mode } = change.after;
  const [result, { reach }] = [Prisma.sql`id, mode, stage, day, outcome`, MODES[mode]];
  const others = Prisma.sql`SELECT ${result} FROM "Game" WHERE "playerId" = ${playerId} AND mode = ${mode}::"Mode"`;
  const nearby = await tx.$queryRaw<(Result & { id: bigint })[]>`
    WITH saved AS (${compareAndSet(change, now)} RETURNING ${result})
    (${others} AND id < ${id} ORDER BY id DESC LIMIT ${reach}) UNION ALL TABLE saved
    UNION ALL (${others} AND id > ${id} ORDER BY id LIMIT ${reach}) ORDER BY id`;
  return nearby.some((game) => Number(game.id) === id) ? nearby : null;
}

/** Writes the statement that stores a turn, and that matches nothing if another turn got there first. */
function compareAndSet({ before, after }: GameChange, now: Date): Prisma.Sql {
  const [was, is] = [stateOf(before), stateOf(after)];
  return Prisma.sql`
    UPDATE "Game" SET first = ${is.first}::"Side", moves = ${is.moves}, outcome = ${is.outcome}::"Outcome",
      "finishedAt" = ${is.outcome && now}::timestamp
    WHERE id = ${before.id} AND first IS NOT DISTINCT FROM ${was.first}::"Side" AND moves = ${was.moves} AND outcome IS NULL`;
}
