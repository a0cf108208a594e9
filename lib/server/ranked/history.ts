import { MODES } from "../../modes/modes";
import type { RankedGame, Result } from "../../modes/ranked-game";
import type { Queries } from "../database/client";
import { Prisma, type Game as GameRow } from "../database/generated/client";
import { pageOf, ROWS_TO_READ, type Page } from "../paging";
import { toDatedGame, toGame, type DatedGame } from "./rows";

/** A game, with the player's nearby results in the same mode. Both lists are in the order started. */
export type GameInContext = {
  game: RankedGame;
  /** The earlier results that this game's score depends on. */
  earlier: Result[];
  /** The newest of the later results, up to the number that one score depends on. */
  later: Result[];
};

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
  const sameMode = Prisma.sql`
    SELECT *
    FROM "Game"
    WHERE "playerId" = ${playerId}
      AND mode = (
        SELECT mode
        FROM "Game"
        WHERE id = ${id} AND "playerId" = ${playerId} AND "startedAt" >= ${since}::timestamp
      )`;
  // Returns the newest games after this one, the game itself and those just before it, newest first.
  const rows = await db.$queryRaw<GameRow[]>`
    (${sameMode} AND id > ${id} ORDER BY id DESC LIMIT ${LONGEST_REACH + 1})
    UNION ALL (${sameMode} AND id <= ${id} ORDER BY id DESC LIMIT ${LONGEST_REACH + 1})
    ORDER BY id DESC`;
  const row = rows.find((candidate) => Number(candidate.id) === id);
  if (!row) return null;
  const { reach } = MODES[row.mode];
  const before = rows.filter((other) => other.id < row.id);
  const after = rows.filter((other) => other.id > row.id);
  return {
    game: toGame(row),
    earlier: newestResults(before, reach),
    later: newestResults(after, reach + 1),
  };
}

/** Gives the results of the newest `count` games, oldest first. `rows` must be newest first. */
function newestResults(rows: GameRow[], count: number): Result[] {
  const newest = rows.slice(0, count);
  return newest.map(({ mode, stage, day, outcome }) => ({ mode, stage, day, outcome })).reverse();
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
