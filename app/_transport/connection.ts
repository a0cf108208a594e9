// The one record of whether this tab can reach the site. Every request reports here, and whatever
// depends on the connection asks here.

/** `isLost` holds from a failed request to the next answered one. `isPaused`: see listening.ts. */
export type Connection = { isLost: boolean; isPaused: boolean };

const CHECK_PATIENCE_MS: number = 8000;
// The wait between tries is a tenth of the time for which the connection has been lost.
const RETRY_SHARE: number = 0.1;
const MIN_RETRY_MS: number = 2000;
const MAX_RETRY_MS: number = 30_000;
// A health check comes this much after a retry would, so that it is made only if nothing retries.
const CHECK_LAG_MS: number = 1000;

const watchers: Set<() => void> = new Set();
let connection: Connection = { isLost: false, isPaused: false };
let lostAt: number = 0;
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
  watchers.add(onChange);
  return () => watchers.delete(onChange);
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
  if (!connection.isLost) lostAt = Date.now();
  clearTimeout(nextCheck);
  if (!answered) {
    nextCheck = setTimeout(checkIfShown, retryDelay() + CHECK_LAG_MS);
    addEventListener("online", checkIfShown);
  }
  if (connection.isLost === answered) change({ isLost: !answered });
}

/** Notes whether the page has stopped listening, though it shows something that may change. */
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
  if (!isInReach) noteContact(false);
  return isInReach;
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

/** Records a change, and tells the watchers. */
function change(parts: Partial<Connection>): void {
  connection = { ...connection, ...parts };
  for (const watcher of watchers) watcher();
}
