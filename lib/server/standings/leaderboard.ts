import { addDays, type Day } from "../../calendar";
import type { Cursor } from "../../standings/cursor";
import { leaderboardKey, type Leaderboard } from "../../standings/leaderboards";
import { type Standing } from "../../standings/standing";
import type { Queries } from "../database/client";
import { Prisma } from "../database/generated/client";
import { RANK } from "./counts";

/** One line of a leaderboard. */
export type LeaderboardRow = {
  playerId: number;
  name: string;
  rank: number;
  score: number;
  won: number;
  lost: number;
  /** If not, only the player sees this line, and its rank is the one they would have. */
  listed: boolean;
};

/** Which rows to read: those after a cursor, those before one, or else the top. */
export type PageRequest = { after?: Cursor; before?: Cursor; size?: number };

/** Some rows, with the cursors that lead to their neighbours. */
export type StandingsPage = { rows: LeaderboardRow[]; previous?: Cursor; next?: Cursor };

const DAYS_READ: number = 3653;
const TOP: Cursor = { score: 2 ** 31 - 1, playerId: 0 };

/** Reads one page of a leaderboard. Its cost doesn't depend on how far down the page is. */
export async function readPage(
  db: Queries,
  leaderboard: string,
  request: PageRequest = {},
): Promise<StandingsPage> {
  const { after, before, size = 50 } = request;
  if (before) {
    const rows = await readRows(db, standingsBeside(leaderboard, before, "up", size + 1));
    if (rows.length <= size) return readPage(db, leaderboard, { size });
    return { rows: rows.slice(1), previous: rows[1], next: rows.at(-1) };
  }
  const rows = await readRows(db, standingsBeside(leaderboard, after ?? TOP, "down", size + 1));
  const next = rows.length > size ? rows[size - 1] : undefined;
  return { rows: rows.slice(0, size), previous: after && (rows[0] ?? after), next };
}

/** Reads one player's line, with its true rank. */
export async function readOwnRow(
  db: Queries,
  leaderboard: string,
  playerId: number,
): Promise<LeaderboardRow | undefined> {
  const own = Prisma.sql`SELECT * FROM "Standing" WHERE "playerId" = ${playerId} AND board = ${leaderboard}`;
  return (await readRows(db, own))[0];
}

/** Reads a player's standings on some leaderboards: at most one a day each, for the last ten years. */
export function readStandings(
  db: Queries,
  playerId: number,
  names: Leaderboard[],
  today: Day,
): Promise<Standing[]> {
  const ranges = names.map((name) => ({
    leaderboard: {
      gte: leaderboardKey(name, addDays(today, -DAYS_READ)),
      lte: leaderboardKey(name, today),
    },
  }));
  return db.standing.findMany({ where: { playerId, OR: ranges } });
}

/** Selects the standings next to a cursor as two index ranges: the rest of its tie, then beyond. */
function standingsBeside(
  leaderboard: string,
  cursor: Cursor,
  way: "up" | "down",
  count: number,
): Prisma.Sql {
  const [tied, beyond, order] =
    way === "down"
      ? [Prisma.sql`>`, Prisma.sql`<`, Prisma.sql`score DESC, "playerId"`]
      : [Prisma.sql`<`, Prisma.sql`>`, Prisma.sql`score, "playerId" DESC`];
  const standings = Prisma.sql`SELECT * FROM "Standing" WHERE board = ${leaderboard} AND listed`;
  const nearest = Prisma.sql`ORDER BY ${order} LIMIT ${count}`;
  return Prisma.sql`
    (${standings} AND score = ${cursor.score} AND "playerId" ${tied} ${cursor.playerId} ${nearest})
    UNION ALL (${standings} AND score ${beyond} ${cursor.score} ${nearest}) ${nearest}`;
}

/** Adds names and ranks to some standings, in one statement so that they agree. */
function readRows(db: Queries, standings: Prisma.Sql): Promise<LeaderboardRow[]> {
  return db.$queryRaw`
    SELECT s."playerId", s.score, s.won, s.lost, s.listed,
      (SELECT name FROM "Player" WHERE id = s."playerId") AS name,
      ${RANK} AS rank
    FROM (${standings}) s ORDER BY s.score DESC, s."playerId"`;
}
