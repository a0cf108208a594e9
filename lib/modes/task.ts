import { perfectPlay } from "../game/opponents";
import { MAX_START } from "../game/rules";
import { drawGame, hasBothKinds } from "../game/starts";
import { refuse, type Reply } from "../refusal";
import { MAX_WINS } from "./limits";
import type { ModeDefinition, Plan, Situation, TaskTerms } from "./mode";
import { runOn } from "./runs";

/**
 * Games for a teacher's task, which works like a ladder level but is on no leaderboard. Progress is
 * worked out from the games, so changing a due date rewrites nothing.
 */
export const TASK: ModeDefinition<never> = {
  plansFrom: MAX_WINS + 1, // The longest run, and an unfinished game after it.
  plan: planTask,
  opponent: perfectPlay,
  playerChoosesFirst: true,
  isForTask: true,
  leaderboards: {},
  score: () => 0,
  reach: 0,
};

/** Refuses terms that can't make a fair task. */
export function checkTerms(terms: TaskTerms): Reply {
  if (!isFromOneTo(MAX_WINS, terms.wins)) return refuse("task-wins");
  if ("grade" in terms) return null;
  const { rules, heaps, low, high } = terms;
  if (!isFromOneTo(MAX_START, low) || !isFromOneTo(MAX_START, high)) return refuse("task-range");
  if (low > high) return refuse("task-range-order");
  if (rules.last === "loses" && heaps > 1) return refuse("task-reverse-heaps");
  return hasBothKinds(terms) ? null : refuse("task-one-sided");
}

/** Reopens the unfinished game, so that a hard start can't be skipped, or else deals the next. */
function planTask({ games, task, random }: Situation): Plan {
  if (!task) return refuse("not-found");
  const unfinished = games.find(({ outcome }) => !outcome);
  if (unfinished) return unfinished;
  if (runOn(task.id, games) >= task.wins) return refuse("task-done");
  if (!task.open) return refuse("task-closed");
  return { mode: "task", stage: task.id, day: null, ...drawGame(task, random), first: null };
}

/** Says whether a number is whole, and from 1 to `most`. */
function isFromOneTo(most: number, number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= most;
}
