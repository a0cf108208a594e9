import { noteContact } from "./contact";
import { fetchNews } from "./fetch-news";

/** Whether a page is hearing from the server, has lost touch with it, or has stopped asking. */
export type PollStatus = "live" | "lost" | "paused";

/**
 * Returns the delay between polls, or null to pause. `idleMs` is the time since the last user
 * activity or new data.
 */
export type Pace = (idleMs: number, hidden: boolean) => number | null;

/**
 * Handles a 200 or 404 response, and says whether it held anything new. It throws if the page could
 * not be updated.
 */
export type Hear = (answer: Response) => Promise<boolean>;

/** The address to poll, how often, and the callbacks for responses and for changes of status. */
type Poll = { address: string; pace: Pace; hear: Hear; onStatus: (status: PollStatus) => void };

const FIRST_POLL_MS: number = 1000;
// A page says that it has lost touch once its polls have gone unanswered for this long.
const LOST_AFTER_MS: number = 6000;
// A page in view that has lost touch keeps trying past its usual pause, so that it recovers unaided.
const RECONNECT_MS: number = 4000;
const RECONNECT_FOR_MS: number = 3_600_000;

const SIGNS_OF_LIFE: string[] = ["pointerdown", "pointermove", "keydown"];

/**
 * Polls an address, one request at a time, and returns a function that stops it. It polls a GET
 * route because the alternatives fail: on Vercel a stream ends after minutes and is billed for
 * memory, Postgres's `LISTEN` doesn't pass a pooler, and a polled action would hold up moves in
 * Next's queue.
 */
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
    // The tab may have been shown or hidden while it waited for the answer, so the pace is read
    // again.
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

  /** Stops polling until the next user activity. */
  function pause(): void {
    state = "paused";
    // A hidden page resumes as soon as it is shown, so it needn't say that it has paused.
    report(document.hidden ? "live" : "paused");
  }

  /** Reports a status, and cancels the timer that would report a lost connection. */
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

  /** Counts showing or hiding the tab as activity. A tab that is shown polls at once. */
  function onVisibilityChange(): void {
    wake();
    if (!document.hidden) askNow();
  }

  /** Polls at once, unless a request is under way or polling is paused. */
  function askNow(): void {
    if (state !== "waiting") return;
    clearTimeout(nextPoll);
    void poll();
  }

  onStatus("live");
  const { signal } = stopped;
  for (const event of SIGNS_OF_LIFE) document.addEventListener(event, wake, { signal });
  document.addEventListener("visibilitychange", onVisibilityChange, { signal });
  // Coming back online doesn't count as activity, or a flaky connection would keep a forgotten tab
  // polling.
  addEventListener("online", askNow, { signal });
  return () => {
    stopped.abort();
    clearTimeout(nextPoll);
    clearTimeout(lostTimer);
  };
}
