import { addDays, type Day } from "../../calendar";
import type { Cursor } from "../../scores/cursor";
import { leaderboardKey, type Leaderboard } from "../../scores/leaderboards";
import { type Standing } from "../../scores/standing";
import type { Queries } from "../database/client";
import { Prisma } from "../database/generated/client";
import { rankOf } from "./counts";

/** One line of a leaderboard. */
export type LeaderboardRow = {
  playerId: number;
  name: string;
  rank: number;
  score: number;
  won: number;
  lost: number;
  /** An unlisted line is shown only to its own player, with the rank that they would have. */
  listed: boolean;
};

/** Which rows to read: those after a cursor, those before one, or else the top. */
export type PageRequest = { after?: Cursor; before?: Cursor; size?: number };

/** Some rows, with the cursors that lead to their neighbours. */
export type StandingsPage = { rows: LeaderboardRow[]; previous?: Cursor; next?: Cursor };

/** How to read the standings on one side of a cursor: which ties, which other scores, in what order. */
type Direction = { playerId: Prisma.Sql; score: Prisma.Sql; nearestFirst: Prisma.Sql };

const PAGE_SIZE: number = 50;
const TEN_YEARS_IN_DAYS: number = 3653;
const ABOVE_EVERYONE: Cursor = { score: 2 ** 31 - 1, playerId: 0 };

const DOWN: Direction = {
  playerId: Prisma.sql`>`,
  score: Prisma.sql`<`,
  nearestFirst: Prisma.sql`score DESC, "playerId"`,
};
const UP: Direction = {
  playerId: Prisma.sql`<`,
  score: Prisma.sql`>`,
  nearestFirst: Prisma.sql`score, "playerId" DESC`,
};

/** Reads one page of a leaderboard. Its cost doesn't depend on how far down the page is. */
export async function readPage(
  db: Queries,
  leaderboard: string,
  { after, before, size = PAGE_SIZE }: PageRequest = {},
): Promise<StandingsPage> {
  // One extra row is read, to learn whether there is a further page.
  if (before) {
    const rows = await readRows(db, standingsBeside(leaderboard, before, UP, size + 1));
    const reachesTheTop = rows.length <= size;
    if (reachesTheTop) return readPage(db, leaderboard, { size });
    return { rows: rows.slice(1), previous: rows[1], next: rows.at(-1) };
  }
  const below = standingsBeside(leaderboard, after ?? ABOVE_EVERYONE, DOWN, size + 1);
  const rows = await readRows(db, below);
  const previous = after && (rows[0] ?? after);
  const next = rows.length > size ? rows[size - 1] : undefined;
  return { rows: rows.slice(0, size), previous, next };
}

/** Reads one player's line, with its true rank. */
export async function readOwnRow(
  db: Queries,
  leaderboard: string,
  playerId: number,
): Promise<LeaderboardRow | undefined> {
  const own = Prisma.sql`SELECT * FROM "Standing" WHERE "playerId" = ${playerId} AND board = ${leaderboard}`;
  const [row] = await readRows(db, own);
  return row;
}

/** Reads a player's standings on some leaderboards, for each day or week of the last ten years. */
export function readStandings(
  db: Queries,
  playerId: number,
  names: Leaderboard[],
  today: Day,
): Promise<Standing[]> {
  const longAgo = addDays(today, -TEN_YEARS_IN_DAYS);
  const ranges = names.map((name) => ({
    leaderboard: { gte: leaderboardKey(name, longAgo), lte: leaderboardKey(name, today) },
  }));
  return db.standing.findMany({ where: { playerId, OR: ranges } });
}

/**
 * Selects the listed standings nearest to a cursor, in one direction. Ties with the cursor and the
 * scores beyond it are separate subqueries, so that each is one range scan of the index.
 */
function standingsBeside(
  leaderboard: string,
  cursor: Cursor,
  direction: Direction,
  count: number,
): Prisma.Sql {
  const listed = Prisma.sql`SELECT * FROM "Standing" WHERE board = ${leaderboard} AND listed`;
  const nearest = Prisma.sql`ORDER BY ${direction.nearestFirst} LIMIT ${count}`;
  return Prisma.sql`
    (${listed} AND score = ${cursor.score} AND "playerId" ${direction.playerId} ${cursor.playerId} ${nearest})
    UNION ALL
    (${listed} AND score ${direction.score} ${cursor.score} ${nearest})
    ${nearest}`;
}

/** Reads standings with their names and ranks, best first, in one statement so that they agree. */
function readRows(db: Queries, standings: Prisma.Sql): Promise<LeaderboardRow[]> {
  return db.$queryRaw`
    SELECT standing."playerId", standing.score, standing.won, standing.lost, standing.listed,
      (SELECT name FROM "Player" WHERE id = standing."playerId") AS name,
      ${rankOf(Prisma.sql`standing.board`, Prisma.sql`standing.score`)} AS rank
    FROM (${standings}) AS standing
    ORDER BY standing.score DESC, standing."playerId"`;
}
