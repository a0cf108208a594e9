import type { Leaderboard } from "../../standings/leaderboards";
import type { Context } from "../context";
import type { LeaderboardRow } from "../standings/leaderboard";
import { readTaughtClass, type TaughtClass } from "./classes";
import { readResults, type ContestResult } from "./contest-results";
import { listContests } from "./contests";
import { readClassLeaderboard, TOP } from "./leaderboards";
import { readPupils } from "./members";
import type { TeacherRights } from "./rights";
import { fingerprint } from "./version";

/** All that the projector shows of a class. `version` changes whenever any of it does. */
export type Screen = {
  classroom: TaughtClass;
  names: string[];
  top: LeaderboardRow[];
  contest?: ContestResult & { open: boolean };
  version: string;
};

// How long a contest stays on the screen after it has ended.
const PODIUM_MS: number = 3_600_000;

/** Reads the projector's screen. Null if the class has been deleted. */
export async function readScreen(
  ctx: Context,
  teacher: TeacherRights,
  leaderboard: Leaderboard,
): Promise<Screen | null> {
  const [classroom, pupils, rows, contest] = await Promise.all([
    readTaughtClass(ctx.db, teacher),
    readPupils(ctx.db, teacher),
    readClassLeaderboard(ctx, teacher, leaderboard),
    readRecentContest(ctx, teacher),
  ]);
  if (!classroom) return null;
  const names = pupils.map(({ name }) => name);
  const shown = { classroom, names, top: rows.slice(0, TOP), contest };
  return { ...shown, version: fingerprint(ctx, shown) };
}

/** Reads the latest contest, if it is open or has only just ended. */
async function readRecentContest(ctx: Context, teacher: TeacherRights): Promise<Screen["contest"]> {
  const now = ctx.now();
  const latest = (await listContests(ctx.db, teacher)).at(-1);
  if (!latest || now.getTime() - latest.endsAt.getTime() >= PODIUM_MS) return undefined;
  const [result] = await readResults(ctx, teacher, [latest]);
  return result && { ...result, open: latest.endsAt > now };
}
