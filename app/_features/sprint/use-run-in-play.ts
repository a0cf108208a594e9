import { usePathname } from "next/navigation";
import { useSyncExternalStore } from "react";
import { isContestRun } from "./kept-run";
import { runInPlay, watchRunInPlay, type RunInPlay } from "./run-in-play";

/** Follows the tab's run in play. */
export function useRunInPlay(): RunInPlay | null {
  return useSyncExternalStore(watchRunInPlay, runInPlay, () => null);
}

/** Gives the page on which the tab has a contest's run in play, unless that is the page that is showing. */
export function useContestElsewhere(): string | null {
  const run = useRunInPlay()?.run;
  const path = usePathname();
  return run && isContestRun(run) && run.path !== path ? run.path : null;
}
