import { TOP } from "../../classes/limits";
import type { MissedPuzzle } from "../../progress/decisions";
import type { Leaderboard } from "../../standings/leaderboards";
import type { Context } from "../context";
import type { LeaderboardRow } from "../standings/leaderboard";
import { readTaughtClass, type TaughtClass } from "./classes";
import { readResult, type Outstanding } from "./contest-results";
import { listContests } from "./contests";
import { readClassLeaderboard } from "./leaderboards";
import { listNames } from "./members";
import { pulseOf, type Pulse } from "./pulse";
import { readMostMissed } from "./report";
import type { TeacherRights } from "./rights";

/** A score on the wall. */
export type WallScore = Pick<LeaderboardRow, "rank" | "name" | "score">;

/** A contest on the wall. Its times are the server's, in milliseconds. */
export type WallContest = Outstanding & {
  id: number;
  open: boolean;
  endsAt: number;
  readAt: number;
  scores: WallScore[];
  finished: number;
};

/** All that the projector can show of a class, as plain JSON. */
export type Screen = {
  pulse: Pulse;
  classroom: TaughtClass;
  names: string[];
  top: WallScore[];
  missed: MissedPuzzle[];
  contest: WallContest | null;
};

// How long a contest stays on the screen after it has ended.
const PODIUM_MS: number = 3_600_000;

/** Reads the projector's screen. Null if the class has been deleted. */
export async function readScreen(
  ctx: Context,
  teacher: TeacherRights,
  leaderboard: Leaderboard,
): Promise<Screen | null> {
  const pulse = await pulseOf(ctx, teacher);
  const [classroom, names, rows, missed, contest] = await Promise.all([
    readTaughtClass(ctx, teacher),
    listNames(ctx.db, teacher),
    readClassLeaderboard(ctx, teacher, leaderboard),
    readMostMissed(ctx.db, teacher),
    readRecentContest(ctx, teacher),
  ]);
  if (!pulse || !classroom) return null;
  return { pulse, classroom, names, top: forTheWall(rows).slice(0, TOP), missed, contest };
}

/** Reads the latest contest, if it is open or has only just ended. */
async function readRecentContest(
  ctx: Context,
  teacher: TeacherRights,
): Promise<WallContest | null> {
  const readAt = ctx.now().getTime();
  const latest = (await listContests(ctx.db, teacher)).at(-1);
  if (!latest || readAt - latest.endsAt.getTime() >= PODIUM_MS) return null;
  const { rows, uncounted, ...awaited } = await readResult(ctx, teacher, latest);
  const endsAt = latest.endsAt.getTime();
  const finished = rows.length + uncounted.length;
  const scores = forTheWall(rows);
  return { id: latest.id, open: endsAt > readAt, endsAt, readAt, scores, finished, ...awaited };
}

/** Picks the scores that are fit for the wall, where nobody is shown with nothing. */
function forTheWall(rows: LeaderboardRow[]): WallScore[] {
  const scored = rows.filter(({ score }) => score > 0);
  return scored.map(({ rank, name, score }) => ({ rank, name, score }));
}
