// Tracks whether this tab can reach the server. When Next can't fetch a link's page, it falls back
// to a full navigation, and the browser's error page replaces the app. So `LinkGuard` checks here
// first.

const PING_PATIENCE_MS: number = 5000;

let lastRequestFailed: boolean = false;

/** Notes whether the latest poll, action or check of health was answered. */
export function noteContact(answered: boolean): void {
  lastRequestFailed = !answered;
}

/** Says whether there is reason to think that the server can't be reached. */
export function mayBeCutOff(): boolean {
  return lastRequestFailed || !navigator.onLine;
}

/** Asks whether the server answers, with or without its database. */
export async function isServerInReach(): Promise<boolean> {
  const signal = AbortSignal.timeout(PING_PATIENCE_MS);
  const answer = await fetch("/api/ping", { signal }).catch(() => null);
  const answered = answer?.ok ?? false;
  noteContact(answered);
  return answered;
}
