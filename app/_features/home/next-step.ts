import { taskToDo } from "@/lib/classes/tasks/effort";
import { waitsFor } from "@/lib/duel/duel";
import { gamesLeft } from "@/lib/modes/daily-games";
import { climbOf, LEVELS, type Climb } from "@/lib/modes/ladder";
import type { RankedGame } from "@/lib/modes/ranked-game";
import type { OwnTask } from "@/lib/server/classes/tasks/efforts";
import type { OwnDuel } from "@/lib/server/duels/store";
import type { Overview } from "@/lib/server/home/overview";

/** What the home page leads with. */
export type NextStep =
  | { kind: "task"; task: OwnTask }
  | { kind: "duel"; own: OwnDuel }
  | { kind: "game"; game: RankedGame }
  | { kind: "daily" }
  | { kind: "ladder"; climb: Climb }
  | { kind: "classic" };

/**
 * Chooses what a player should do next: first a task or duel, which someone else is waiting for,
 * and then a streak that would end today.
 */
export function nextStepOf(overview: Overview): NextStep {
  const task = taskToDo(overview.tasks);
  if (task) return { kind: "task", task };
  const own = overview.duels.find(({ duel, role }) => waitsFor(duel, role));
  if (own) return { kind: "duel", own };
  // An unfinished game will still be there tomorrow, and a streak will not.
  if (isStreakAtRisk(overview)) return { kind: "daily" };
  const [game] = overview.unfinished;
  if (game) return { kind: "game", game };
  if (gamesLeft(overview.todaysGames) > 0) return { kind: "daily" };
  const climb = climbOf(overview.ladderGames);
  return climb.passed < LEVELS.length ? { kind: "ladder", climb } : { kind: "classic" };
}

/** Says whether the player has a streak that ends today unless they finish the set. */
export function isStreakAtRisk(overview: Overview): boolean {
  return overview.streak > 0 && gamesLeft(overview.todaysGames) > 0;
}
