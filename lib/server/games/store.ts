import {
  progressOf,
  withProgress,
  type Mode,
  type RankedGame,
  type Setup,
} from "../../ranking/ranked-game";
import type { Pass } from "../accounts/players";
import type { Queries } from "../database/client";
import type { Game as GameRow } from "../database/generated/client";

/** The columns that make up a ranked game. */
type Columns = Omit<GameRow, "playerId" | "startedAt" | "finishedAt">;

/** Turns a row into a game. */
export function toGame(row: Columns): RankedGame {
  const { mode, stage, day, subtract, divide, last, start, first } = row;
  const rules = { subtract, divide, last };
  return withProgress({ id: Number(row.id), mode, stage, day, rules, start, first }, row);
}

/** Reads a game, provided that it is this player's and the pass still holds. */
export async function findGame(db: Queries, pass: Pass, id: number): Promise<RankedGame | null> {
  const row = await db.game.findFirst({
    where: { id, playerId: pass.id, player: { stamp: pass.stamp } },
  });
  return row && toGame(row);
}

/** Lists a player's unfinished games, newest first. */
export async function unfinishedGames(db: Queries, playerId: number): Promise<RankedGame[]> {
  const rows = await db.game.findMany({ where: { playerId, finishedAt: null } });
  return rows.map(toGame).sort((a, b) => b.id - a.id);
}

/** Lists a player's latest games of one mode, in the order started. */
export async function latestGames(
  db: Queries,
  playerId: number,
  mode: Mode,
  count: number,
): Promise<RankedGame[]> {
  const rows = await db.game.findMany({
    where: { playerId, mode },
    orderBy: { id: "desc" },
    take: count,
  });
  return rows.map(toGame).reverse();
}

/** Stores a new game. */
export async function insertGame(
  tx: Queries,
  playerId: number,
  { rules, ...setup }: Setup,
  startedAt: Date,
): Promise<RankedGame> {
  const data = { ...setup, ...rules, playerId, moves: "", startedAt };
  return toGame(await tx.game.create({ data }));
}

/** Stores a turn only if the game still stands as it was read, and says whether it did. */
export async function saveTurn(
  db: Queries,
  before: RankedGame,
  after: RankedGame,
  now: Date,
): Promise<boolean> {
  const { count } = await db.game.updateMany({
    where: { id: before.id, ...progressOf(before) },
    data: { ...progressOf(after), finishedAt: after.outcome ? now : null },
  });
  return count === 1;
}
