// The one record of whether this tab can reach the site. Every request reports here, and whatever
// depends on the connection asks here.

/** What the tab knows of its connection. */
export type Connection = {
  /** True from a failed request until the next answered one. */
  isLost: boolean;
  /** True if the page shows something that may change, but was idle so long that it stopped listening. */
  isPaused: boolean;
};

const CHECK_PATIENCE_MS: number = 8000;
// The wait between tries is a tenth of the time for which the connection has been lost.
const RETRY_SHARE: number = 0.1;
const MIN_RETRY_MS: number = 2000;
const MAX_RETRY_MS: number = 30_000;
// A health check comes this much after a retry would, so that it is made only if nothing retries.
const CHECK_LAG_MS: number = 1000;
// A failure this soon after a recovery continues the same outage, so that its retries slow down.
const RELAPSE_MS: number = 10_000;
// After this long, an outage is checked only when the window gets the focus or the network changes.
const GIVE_UP_MS: number = 3_600_000;

const subscribers: Set<() => void> = new Set();
let connection: Connection = { isLost: false, isPaused: false };
let lostAt: number = 0;
let lastLostAt: number = -Infinity;
let nextCheck: ReturnType<typeof setTimeout> | undefined;

/** Gives the connection as it stands. */
export function currentConnection(): Connection {
  return connection;
}

/** Says whether there is reason to think that the site can't be reached. */
export function isInDoubt(): boolean {
  return connection.isLost || !navigator.onLine;
}

/** Calls `onChange` whenever the connection changes. Returns a function that stops it. */
export function watchConnection(onChange: () => void): () => void {
  subscribers.add(onChange);
  return () => subscribers.delete(onChange);
}

/** Calls `onBack` whenever a lost connection comes back. Returns a function that stops it. */
export function onReconnect(onBack: () => void): () => void {
  let wasLost = connection.isLost;
  return watchConnection(() => {
    const isBack = wasLost && !connection.isLost;
    wasLost = connection.isLost;
    if (isBack) onBack();
  });
}

/** Notes whether a request was answered. After a failure, the site is checked until it is back. */
export function noteContact(answered: boolean): void {
  const now = Date.now();
  if (connection.isLost) lastLostAt = now;
  else if (now - lastLostAt > RELAPSE_MS) lostAt = now;
  clearTimeout(nextCheck);
  if (!answered) arrangeCheck();
  if (connection.isLost === answered) change({ isLost: !answered });
}

/** Notes whether the page has stopped listening. */
export function notePaused(isPaused: boolean): void {
  if (connection.isPaused !== isPaused) change({ isPaused });
}

/** Gives how long to wait before trying a failed request again. */
export function retryDelay(): number {
  const share = RETRY_SHARE * (Date.now() - lostAt);
  return Math.min(Math.max(share, MIN_RETRY_MS), MAX_RETRY_MS);
}

/** Asks whether the app and its database answer. */
export async function isSiteUp(): Promise<boolean> {
  const isUp = await answers("/api/health");
  noteContact(isUp);
  return isUp;
}

/** Asks whether the app answers, with or without its database. */
export async function isServerInReach(): Promise<boolean> {
  const isInReach = await answers("/api/ping");
  if (isInReach) checkIfShown();
  else noteContact(false);
  return isInReach;
}

/** Arranges the next check of a lost connection. */
function arrangeCheck(): void {
  for (const event of ["online", "focus"]) addEventListener(event, checkIfShown);
  if (Date.now() - lostAt >= GIVE_UP_MS) return;
  nextCheck = setTimeout(checkIfShown, retryDelay() + CHECK_LAG_MS);
}

/** Checks a lost connection, unless the tab is hidden, when it only arranges the next check. */
function checkIfShown(): void {
  if (!connection.isLost) return;
  if (document.hidden) noteContact(false);
  else void isSiteUp();
}

/** Says whether an address answers with success, in good time. */
async function answers(address: string): Promise<boolean> {
  const signal = AbortSignal.timeout(CHECK_PATIENCE_MS);
  const answer = await fetch(address, { signal }).catch(() => null);
  return answer?.ok ?? false;
}

/** Records a change, and tells the subscribers. */
function change(parts: Partial<Connection>): void {
  connection = { ...connection, ...parts };
  for (const onChange of subscribers) onChange();
}
