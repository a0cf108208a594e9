import { noteContact } from "./contact";
import { fetchNews } from "./fetch-news";

/** Whether a page is hearing from the server, has lost touch with it, or has stopped asking. */
export type PollStatus = "live" | "lost" | "paused";

/** Gives the wait between polls once nothing has happened for so long, or null to stop. */
export type Pace = (idleMs: number, hidden: boolean) => number | null;

/** Takes a 200 or a 404, and says whether it was news. It throws if the page could not be updated. */
export type Hear = (answer: Response) => Promise<boolean>;

/** What to ask, how often, and whom to tell. */
type Poll = { address: string; pace: Pace; hear: Hear; onStatus: (status: PollStatus) => void };

const FIRST_POLL_MS: number = 1000;
// A page says that it has lost touch once its polls have gone unanswered for this long.
const LOST_AFTER_MS: number = 6000;
// A page in view that has lost touch keeps trying past its usual pause, so that it recovers unaided.
const RECONNECT_MS: number = 4000;
const RECONNECT_FOR_MS: number = 3_600_000;

const SIGNS_OF_LIFE: string[] = ["pointerdown", "pointermove", "keydown"];

/** Asks an address for news, one request at a time. Gives the function that stops it. */
export function startPolling({ address, pace, hear, onStatus }: Poll): () => void {
  const stopped = new AbortController();
  let activeAt = Date.now();
  let state: "waiting" | "asking" | "paused" = "waiting";
  let nextPoll = setTimeout(poll, FIRST_POLL_MS);
  let lostTimer: ReturnType<typeof setTimeout> | undefined;

  /** Asks once and sets the next time, or pauses. */
  async function poll(): Promise<void> {
    const began = Date.now();
    if (nextDelay() === null) return pause();
    state = "asking";
    lostTimer ??= setTimeout(() => onStatus("lost"), LOST_AFTER_MS);
    const answered = await ask().catch(() => false);
    if (stopped.signal.aborted) return;
    noteContact(answered);
    if (answered) report("live");
    // The tab may have been shown or hidden while it waited for the answer, so the pace is read again.
    const delay = nextDelay();
    if (delay === null) return pause();
    state = "waiting";
    nextPoll = setTimeout(poll, Math.min(delay, began + delay - Date.now()));
  }

  /** Gives the wait between polls as things stand, or null if it is time to pause. */
  function nextDelay(): number | null {
    const idleMs = Date.now() - activeAt;
    const isReconnecting = lostTimer !== undefined && !document.hidden && idleMs < RECONNECT_FOR_MS;
    return pace(idleMs, document.hidden) ?? (isReconnecting ? RECONNECT_MS : null);
  }

  /** Makes one request, and says whether the server answered it. 204 means "nothing new". */
  async function ask(): Promise<boolean> {
    const answer = await fetchNews(address);
    if (answer.status === 204) return true;
    if (stopped.signal.aborted || ![200, 404].includes(answer.status)) return false;
    if (await hear(answer)) activeAt = Date.now();
    return true;
  }

  /** Stops asking until someone is back. */
  function pause(): void {
    state = "paused";
    // A hidden page starts again as it is shown, so it has nothing to explain.
    report(document.hidden ? "live" : "paused");
  }

  /** Reports that the page is no longer waiting on an answer. */
  function report(status: "live" | "paused"): void {
    clearTimeout(lostTimer);
    lostTimer = undefined;
    onStatus(status);
  }

  /** Notes that someone is at the page, and starts again if it had paused. */
  function wake(): void {
    activeAt = Date.now();
    if (state !== "paused") return;
    report("live");
    void poll();
  }

  /** Notes that the tab was shown or hidden. One that is shown doesn't wait out its slow pace. */
  function onVisibilityChange(): void {
    wake();
    if (!document.hidden) askNow();
  }

  /** Brings the next poll forward, if one is due. */
  function askNow(): void {
    if (state !== "waiting") return;
    clearTimeout(nextPoll);
    void poll();
  }

  onStatus("live");
  const { signal } = stopped;
  for (const event of SIGNS_OF_LIFE) document.addEventListener(event, wake, { signal });
  document.addEventListener("visibilitychange", onVisibilityChange, { signal });
  // The network's return is no sign of life, or a bad connection would keep a forgotten tab polling.
  addEventListener("online", askNow, { signal });
  return () => {
    stopped.abort();
    clearTimeout(nextPoll);
    clearTimeout(lostTimer);
  };
}
