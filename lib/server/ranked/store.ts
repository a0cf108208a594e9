import { MODES } from "../../modes/modes";
import {
  stateOf,
  type Mode,
  type RankedGame,
  type Result,
  type Setup,
} from "../../modes/ranked-game";
import { ownerOf, type Session } from "../account/session";
import type { Queries } from "../database/client";
import { Prisma, type Game as GameRow } from "../database/generated/client";
import { columnsOfRules, toDatedGame, toGame, type DatedGame } from "./rows";
import { playedFor, type Task } from "./tasks";

/** A game, and when it was started. */
type StartedGame = RankedGame & { startedAt: Date };

/** A game before a turn, and after it. */
export type GameChange = { before: StartedGame; after: RankedGame };

/** Reads a game, provided that it is this player's and the session still holds. */
export async function findGame(
  db: Queries,
  session: Session,
  id: number,
): Promise<StartedGame | null> {
  const row = await db.game.findFirst({ where: { id, player: ownerOf(session) } });
  return row && { ...toGame(row), startedAt: row.startedAt };
}

/** Lists a player's unfinished games, the last played first. */
export async function unfinishedGames(db: Queries, playerId: number): Promise<DatedGame[]> {
  const rows = await db.game.findMany({ where: { playerId, finishedAt: null } });
  rows.sort((a, b) => lastTouched(b) - lastTouched(a) || Number(b.id - a.id));
  return rows.map(toDatedGame);
}

/** Gives the time of a game's latest turn, or else of its start. */
function lastTouched({ playedAt, startedAt }: GameRow): number {
  return (playedAt ?? startedAt).getTime();
}

/**
 * Lists the games that a mode's `plan` needs, in the order started. With `task`, only that task's.
 */
export async function currentGames(
  db: Queries,
  playerId: number,
  mode: Mode,
  task?: Task,
): Promise<RankedGame[]> {
  const { plansFrom } = MODES[mode];
  if (plansFrom === "unfinished") {
    const unfinished = await unfinishedGames(db, playerId);
    return unfinished.filter((game) => game.mode === mode).sort((a, b) => a.id - b.id);
  }
  const latest = await db.game.findMany({
    where: { playerId, mode, ...(task && playedFor(task)) },
    orderBy: { id: "desc" },
    take: plansFrom,
  });
  return latest.map(toGame).reverse();
}

/** Stores a new game. */
export async function insertGame(
  tx: Queries,
  playerId: number,
  { rules, ...setup }: Setup,
  now: Date,
): Promise<RankedGame> {
  const data = { playerId, ...setup, ...columnsOfRules(rules), moves: "", startedAt: now };
  return toGame(await tx.game.create({ data }));
}

/** Stores a turn by compare-and-set. Returns false if the game has changed since it was read. */
export async function saveTurn(db: Queries, change: GameChange, now: Date): Promise<boolean> {
  const updated = await db.$executeRaw(compareAndSet(change, now));
  return updated === 1;
}

/**
 * Stores a game's last turn, and gives the results that its new score rests on, in the order
 * started. Gives null, and stores nothing, if another turn got there first.
 */
export async function saveLastTurn(
  tx: Queries,
  playerId: number,
  change: GameChange,
  now: Date,
): Promise<Result[] | null> {
  const { id, mode } = change.after;
  const { reach } = MODES[mode];
  const sameMode = Prisma.sql`
    SELECT id, mode, stage, day, outcome
    FROM "Game"
    WHERE "playerId" = ${playerId} AND mode = ${mode}::"Mode"`;
  // Returns this game if it was saved, and up to `reach` games of its mode before and after it.
  const nearby = await tx.$queryRaw<(Result & { id: bigint })[]>`
    WITH saved AS (${compareAndSet(change, now)} RETURNING id, mode, stage, day, outcome)
    (${sameMode} AND id < ${id} ORDER BY id DESC LIMIT ${reach})
    UNION ALL (SELECT * FROM saved)
    UNION ALL (${sameMode} AND id > ${id} ORDER BY id LIMIT ${reach})
    ORDER BY id`;
  const saved = nearby.some((game) => Number(game.id) === id);
  return saved ? nearby : null;
}

/** Writes the statement that stores a turn. It matches no row if the game has changed since it was read. */
function compareAndSet(change: GameChange, now: Date): Prisma.Sql {
  const before = stateOf(change.before);
  const after = stateOf(change.after);
  const finishedAt = after.outcome ? now : null;
  return Prisma.sql`
    UPDATE "Game"
    SET first = ${after.first}::"Side",
      moves = ${after.moves},
      outcome = ${after.outcome}::"Outcome",
      "playedAt" = ${now}::timestamp,
      "finishedAt" = ${finishedAt}::timestamp
    WHERE id = ${change.before.id}
      AND first IS NOT DISTINCT FROM ${before.first}::"Side"
      AND moves = ${before.moves}
      AND outcome IS NULL`;
}
