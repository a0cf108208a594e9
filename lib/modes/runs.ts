import type { Result } from "./ranked-game";

/** How many wins in a row pass a level. */
export const RUN_TO_PASS: number = 3;

/** Counts the wins in a row on one level at the end of a list of games. */
export function runOn(level: number, results: readonly Result[]): number {
  const lastBreak = results.findLastIndex(
    ({ outcome, stage }) => outcome !== "won" || stage !== level,
  );
  return results.length - (lastBreak + 1);
}
