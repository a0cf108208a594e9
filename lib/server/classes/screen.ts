import { TOP } from "../../classes/limits";
import type { MissedPuzzle } from "../../progress/decisions";
import type { Leaderboard } from "../../scores/leaderboards";
import type { Context } from "../context";
import { readWalls, type Walls } from "./activities";
import { readTaughtClass, type TaughtClass } from "./classes";
import { forTheWall, readClassLeaderboard, type WallScore } from "./leaderboards";
import { listNames } from "./members";
import { readMostMissed } from "./report";
import type { TeacherRights } from "./rights";

/** All that the projector can show of a class and its activities, as plain JSON. */
export type Screen = Walls & {
  classroom: TaughtClass;
  names: string[];
  top: WallScore[];
  missed: MissedPuzzle[];
};

/** Reads the projector's screen. Null if the class has been deleted. */
export async function readScreen(
  ctx: Context,
  teacher: TeacherRights,
  leaderboard: Leaderboard,
): Promise<Screen | null> {
  const [classroom, names, rows, missed, walls] = await Promise.all([
    readTaughtClass(ctx, teacher),
    listNames(ctx.db, teacher),
    readClassLeaderboard(ctx, teacher, leaderboard),
    readMostMissed(ctx.db, teacher),
    readWalls(ctx, teacher),
  ]);
  if (!classroom) return null;
  return { ...walls, classroom, names, top: forTheWall(rows).slice(0, TOP), missed };
}
