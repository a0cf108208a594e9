import { MODES } from "../../ranking/modes";
import type { Mode, RankedGame, Result } from "../../ranking/ranked-game";
import type { Queries } from "../database/client";
import type { Game as GameRow, Prisma } from "../database/generated/client";
import { pageOf, ROWS_TO_READ, type Page } from "../paging";
import { toDatedGame, toGame, type DatedGame } from "./rows";

/** A game, with the results before it in its mode that its score rests on, oldest first. */
export type GameInContext = { game: RankedGame; earlier: Result[] };

const ALL_TIME: Date = new Date(0);
const LONGEST_REACH: number = Math.max(...Object.values(MODES).map(({ reach }) => reach));

/** Lists a player's finished games, latest first, going on from the game `before` if given. */
export async function finishedGames(
  db: Queries,
  playerId: number,
  before?: number,
  since: Date = ALL_TIME,
): Promise<Page<DatedGame>> {
  const rows = await db.game.findMany({
    where: {
      playerId,
      startedAt: { gte: since },
      finishedAt: { gte: since },
      AND: await finishedBefore(db, playerId, before),
    },
    orderBy: [{ finishedAt: "desc" }, { id: "desc" }],
    take: ROWS_TO_READ,
  });
  return pageOf(rows, toDatedGame);
}

/** Reads one of a player's games, if it was started since a moment. The caller checks who is asking. */
export async function findGameOf(
  db: Queries,
  playerId: number,
  id: number,
  since: Date = ALL_TIME,
): Promise<GameInContext | null> {
  // Returns the game, then the player's games of the same mode before it, newest first.
  const [row, ...before] = await db.$queryRaw<GameRow[]>`
    SELECT *
    FROM "Game"
    WHERE "playerId" = ${playerId}
      AND id <= ${id}
      AND mode = (
        SELECT mode
        FROM "Game"
        WHERE id = ${id} AND "playerId" = ${playerId} AND "startedAt" >= ${since}::timestamp
      )
    ORDER BY id DESC
    LIMIT ${LONGEST_REACH + 1}`;
  if (!row) return null;
  return { game: toGame(row), earlier: resultsWithinReach(row.mode, before) };
}

/** Takes from a mode's games, newest first, the results that its score reads, oldest first. */
function resultsWithinReach(mode: Mode, rows: GameRow[]): Result[] {
  const nearest = rows.slice(0, MODES[mode].reach);
  return nearest.map(({ stage, day, outcome }) => ({ mode, stage, day, outcome })).reverse();
}

/** Matches the games that finished before a given one. Games that finished together go by id. */
async function finishedBefore(
  db: Queries,
  playerId: number,
  id?: number,
): Promise<Prisma.GameWhereInput> {
  if (!id) return {};
  const edge = await db.game.findFirst({ where: { id, playerId } });
  if (!edge?.finishedAt) return {};
  return {
    finishedAt: { lte: edge.finishedAt },
    NOT: { finishedAt: edge.finishedAt, id: { gte: id } },
  };
}
