import { readStored, removeStored, store } from "@/app/_ui/browser/storage";
import type { Deal } from "@/lib/server/sprint/sprints";
import { keepResult, type DealTime, type TimedRun } from "./kept-run";
import { startStopwatch } from "./stopwatch";

// The tab's timed run is held in this module and in sessionStorage, not in a page's state, so that
// it survives Back and a reload.

/** A timed run that is not over. */
type OpenRun = TimedRun & { dealtAt: DealTime };

/** The run in play, and the function that reads the milliseconds since its deal. */
export type RunInPlay = { run: OpenRun; elapsed: () => number };

/** A deal, with its contest if it is an entry in one. */
export type RunDeal = Deal & { contestId?: number };

/** Called when the run in play changes. `ended` is the run, if it has just ended. */
type Listener = (ended?: TimedRun) => void;

const KEY: string = "sprint:in-play";

const listeners: Set<Listener> = new Set();
let inPlay: RunInPlay | null = null;

/** Gives the tab's run in play, if it has one. */
export function runInPlay(): RunInPlay | null {
  return inPlay;
}

/** Calls a listener after every change, until the function that this returns is called. */
export function watchRunInPlay(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Begins a run that has been dealt for a page, with the time that the server says is left. */
export function beginRun(
  { id, numbers, answers, dealtAt, elapsedMs, contestId, noLives }: RunDeal,
  path: string,
): void {
  const times = { server: dealtAt, device: Date.now() - elapsedMs };
  const run = { id, numbers, answers, path, contestId, noLives, dealtAt: times };
  change({ run, elapsed: stopwatchFrom(elapsedMs) });
}

/**
 * Restores the run from sessionStorage after a reload. `serverNow` is the server's time when it
 * rendered the page, so setting the device's clock back gains nothing.
 */
export function restoreRun(serverNow: number): void {
  const run = readStored<OpenRun>(KEY);
  if (inPlay || !run) return;
  const elapsedMs = Math.max(serverNow - run.dealtAt.server, Date.now() - run.dealtAt.device);
  change({ run, elapsed: stopwatchFrom(elapsedMs) });
}

/** Records the answers that have been given so far. */
export function recordAnswers(answers: string): void {
  if (inPlay) change({ ...inPlay, run: { ...inPlay.run, answers } });
}

/** Ends the run in play, if there is one, and returns it for the caller to send. */
export function endRun(): TimedRun | null {
  if (!inPlay) return null;
  const { run } = inPlay;
  keepResult(run);
  change(null, run);
  return run;
}

/** Forgets the run in play. */
export function dropRun(): void {
  change(null);
}

/** Starts a stopwatch at `elapsedMs`. */
function stopwatchFrom(elapsedMs: number): () => number {
  const read = startStopwatch();
  return () => elapsedMs + read();
}

/** Stores the run in play, and tells the listeners. */
function change(next: RunInPlay | null, ended?: TimedRun): void {
  inPlay = next;
  if (next) store(KEY, next.run);
  else removeStored(KEY);
  for (const listener of listeners) listener(ended);
}
