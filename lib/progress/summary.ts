import { puzzleKey, WINDOW } from "./decisions";
import { inOrder, type Play } from "./play";

/**
 * The figures that a teacher's table shows of a player's games and sprints. Two summaries can be
 * merged without running the solver on the games again.
 */
export type PlaySummary = {
  games: number;
  /** The latest decisions, oldest first: 1 for a right one, and 0 for a wrong one. */
  decisions: string;
  /** The keys of the most recently missed puzzles, oldest first. */
  misses: string[];
  bestSprint: number | null;
  lastPlayed: Date | null;
};

/** How many of a player's latest misses count towards what is missed most. */
export const MISSES_KEPT: number = 50;

/** Summarises some finished games and sprints. */
export function summaryOf(plays: readonly Play[]): PlaySummary {
  const ordered = inOrder(plays);
  const decisions = ordered.flatMap((play) => play.decisions).slice(-WINDOW);
  const misses = ordered.flatMap((play) => play.misses).slice(-MISSES_KEPT);
  const scores = ordered.flatMap(({ score }) => score ?? []);
  return {
    games: ordered.filter(({ kind }) => kind !== "sprint").length,
    decisions: decisions.map(({ right }) => (right ? "1" : "0")).join(""),
    misses: misses.map(puzzleKey),
    bestSprint: scores.length > 0 ? Math.max(...scores) : null,
    lastPlayed: ordered.at(-1)?.at ?? null,
  };
}

/** Gives the percentage right among a summary's decisions, or null if it has none. */
export function shareRight(decisions: string): number | null {
  if (decisions === "") return null;
  const right = decisions.replaceAll("0", "");
  return Math.round((100 * right.length) / decisions.length);
}
