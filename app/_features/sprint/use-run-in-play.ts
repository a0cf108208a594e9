import { usePathname } from "next/navigation";
import { useSyncExternalStore } from "react";
import { isContestRun } from "./kept-run";
import { runInPlay, watchRunInPlay, type RunInPlay } from "./run-in-play";

/** Subscribes to the tab's run in play. */
export function useRunInPlay(): RunInPlay | null {
  return useSyncExternalStore(watchRunInPlay, runInPlay, () => null);
}

/**
 * Gives the path of the page where this tab has a contest run in play, or null if there is no such
 * run or that page is showing.
 */
export function useContestElsewhere(): string | null {
  const run = useRunInPlay()?.run;
  const path = usePathname();
  return run && isContestRun(run) && run.path !== path ? run.path : null;
}
