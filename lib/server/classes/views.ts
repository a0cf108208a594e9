import { dayOf } from "../../calendar";
import { leaderboardKey, type Leaderboard } from "../../standings/leaderboards";
import { keyedHash, type Context } from "../context";
import type { LeaderboardRow } from "../standings/leaderboard";
import type { Access } from "./access";
import { listContests, readResults, type Contest, type ContestResult } from "./contests";
import { readPupils } from "./members";

/** All that the projector shows of a class. `version` changes whenever any of it does. */
export type Screen = {
  names: string[];
  top: LeaderboardRow[];
  contest?: Contest & ContestResult;
  version: string;
};

/** How many places a class's leaderboards show, so that nobody is seen coming last. */
export const TOP: number = 10;

const TABLE_MS: number = 15_000;
const PODIUM_MS: number = 3_600_000;

/** Ranks a class's pupils by their standings on one leaderboard, guests included. */
export function readClassLeaderboard(
  { db, now }: Context,
  classId: number,
  name: Leaderboard,
): Promise<LeaderboardRow[]> {
  return db.$queryRaw`
    SELECT "playerId", name, score, won, lost, (rank() OVER (ORDER BY score DESC))::int AS rank, true AS listed
    FROM "Member" m JOIN "Standing" USING ("playerId")
    WHERE "classId" = ${classId} AND board = ${leaderboardKey(name, dayOf(now()))} ORDER BY rank, m.id`;
}

/** Reads the projector's screen. A contest stays on it for an hour. */
export async function readScreen(
  ctx: Context,
  access: Access,
  leaderboard: Leaderboard,
): Promise<Screen> {
  const [pupils, rows, contests] = await Promise.all([
    readPupils(ctx.db, access.id),
    readClassLeaderboard(ctx, access.id, leaderboard),
    access.contestId ? listContests(ctx.db, access.id) : [],
  ]);
  const latest = contests.findLast(
    ({ endsAt }) => ctx.now().getTime() - endsAt.getTime() < PODIUM_MS,
  );
  const contest = latest && { ...latest, ...(await readResults(ctx, [latest]))[0]! };
  const shown = { names: pupils.map(({ name }) => name), top: rows.slice(0, TOP), contest };
  return { ...shown, version: fingerprint(ctx, [access, shown]) };
}

/** Names the state of a class's page. Only the teacher's follows the joins and, every so often, the play. */
export function pageVersion(ctx: Context, { pupilCount, ...rest }: Access): string {
  const beat = rest.busy && Math.floor(ctx.now().getTime() / TABLE_MS);
  return fingerprint(ctx, [rest, rest.teaches && pupilCount, beat]);
}

/** Sums some data up in a few characters. */
function fingerprint(ctx: Context, data: unknown): string {
  return keyedHash(ctx, JSON.stringify(data)).slice(0, 12);
}
