/** How far a pupil can have got with a task. */
export const EFFORT_STATES = ["not-begun", "working", "stuck", "done", "late"] as const;

/** A pupil's progress on a task. */
export type Effort = {
  state: (typeof EFFORT_STATES)[number];
  /** Their latest wins in a row. */
  run: number;
  games: number;
};

/**
 * A pupil's games in a task: 1 for each win and 0 for each loss, in order, and when the last ended,
 * in milliseconds since 1970.
 */
export type Tries = { results: string; lastAt: number | null };

/** A pupil who has lost this many games, and isn't done, is stuck. */
export const LOSSES_WHEN_STUCK: number = 3;

/**
 * Works out a pupil's progress from their games. It isn't stored, so changing a due date rewrites
 * nothing. No game is dealt once a task is done, so the last game's end is when it was completed.
 */
export function effortOf(task: { wins: number; dueAt: string | null }, tries?: Tries): Effort {
  if (!tries) return { state: "not-begun", run: 0, games: 0 };
  const { results, lastAt } = tries;
  const games = results.length;
  const run = games - (results.lastIndexOf("0") + 1);
  if (run >= task.wins) {
    const isLate = task.dueAt && lastAt && lastAt > Date.parse(task.dueAt);
    return { state: isLate ? "late" : "done", run, games };
  }
  const losses = results.replaceAll("1", "").length;
  return { state: losses >= LOSSES_WHEN_STUCK ? "stuck" : "working", run, games };
}

/** Says whether a task has been done, in time or not. */
export function isDone({ state }: Effort): boolean {
  return state === "done" || state === "late";
}

/**
 * Picks the task to show first: the newest that isn't done. `tasks` must be sorted newest first.
 */
export function taskToDo<Task extends { effort: Effort }>(tasks: Task[]): Task | undefined {
  return tasks.find(({ effort }) => !isDone(effort));
}
