import { readStored, store } from "@/app/_ui/browser/storage";
import { itemAt } from "@/lib/lists";
import type { Receipt } from "@/lib/refusal";
import type { ScoredRun } from "@/lib/server/sprint/sprints";
import { answerTo } from "@/lib/sprint/run";

/** When a run was dealt, in milliseconds since 1970, by the server's clock and by this device's. */
export type DealTime = { server: number; device: number };

/** A run as it is stored in sessionStorage. */
export type KeptRun = {
  /** Absent if the run has no clock. Such a run is never sent. */
  id?: number;
  numbers: number[];
  answers: string;
  /** The page that it is played on. */
  path: string;
  /** Absent unless the run is an entry in a contest. */
  contestId?: number;
  /** Set if wrong answers cost points, and don't end the run. */
  noLives?: boolean;
  dealtAt?: DealTime;
  receipt?: Receipt;
  scored?: ScoredRun;
};

/** A run that the server dealt. */
export type TimedRun = KeptRun & { id: number };

/** The URL hash of a result, which is also that result's key in sessionStorage. */
export const RESULT: string = "#result";

const UNTIMED_KEY: string = "sprint:untimed";

/** Says whether the server dealt a run. */
export function isTimed(run: KeptRun): run is TimedRun {
  return run.id !== undefined;
}

/** Says whether a run is an entry in a contest. */
export function isContestRun(run: KeptRun): boolean {
  return run.contestId !== undefined;
}

/** Saves a finished run in sessionStorage, replacing the one before. */
export function keepResult(run: KeptRun): void {
  store(RESULT, run);
}

/** Gives the tab's last finished run. */
export function lastResult(): KeptRun | null {
  return readStored<KeptRun>(RESULT);
}

/** Saves the untimed run in play so that it outlasts a reload or, with null, forgets it. */
export function keepUntimed(run: KeptRun | null): void {
  store(UNTIMED_KEY, run);
}

/** Gives the tab's untimed run in play. */
export function untimedRun(): KeptRun | null {
  return readStored<KeptRun>(UNTIMED_KEY);
}

/** Says whether a run's latest answer was wrong. */
export function endsInMiss({ numbers, answers }: KeptRun): boolean {
  if (answers === "") return false;
  const number = itemAt(numbers, answers.length - 1);
  return answers.at(-1) !== answerTo(number);
}
