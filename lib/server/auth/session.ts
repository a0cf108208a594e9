import { keepGuest, revokeGuest } from "../account/guests";
import { endSignIn, secondsOf, type Session } from "../account/session";
import { findViewer } from "../account/viewer";
import { context } from "../context";
import { settleGuestDuels } from "../duels/seats";
import { logFault } from "../errors";
import { findCookie, setCookie } from "./cookie";
import { rememberDevice } from "./device-cookie";
import { COOKIE_SECONDS, sealCookie, type DatedSession } from "./token";

const RENEW_AFTER_SECONDS: number = 86_400;

/**
 * Reads the session in next-auth's cookie, without next-auth's `auth()`, which is slow. It doesn't
 * check whether the session has been revoked.
 */
export async function readSession(): Promise<DatedSession | null> {
  const cookie = await findCookie();
  return cookie.session;
}

/** Writes the session cookie, replacing any other. The caller must have checked the session. */
export async function startSession(session: Session): Promise<void> {
  await handOverBrowser(session);
  const { name } = await findCookie();
  const token = await sealCookie(name, session, context().settings.secret);
  await setCookie(name, token, COOKIE_SECONDS);
}

/**
 * Prepares to replace this browser's session with `next`: moves or calls off a guest's duels, ends
 * the previous sign-in and stores the device token.
 */
export async function handOverBrowser(next: Session): Promise<void> {
  const { db } = context();
  const current = await readSession();
  await settleGuestDuels(db, current, next);
  // Once its cookie is replaced, nobody could sign out of the earlier sign-in.
  if (current?.signInId !== next.signInId) await endSignIn(db, current);
  await rememberDevice(next);
}

/** Extends a session, at most once a day: setting a cookie makes Next render the page again. */
export async function renewSession(session: DatedSession): Promise<void> {
  const age = secondsOf(context().now()) - session.issuedAt;
  if (age <= RENEW_AFTER_SECONDS) return;
  try {
    const viewer = await findViewer(context(), session);
    if (!viewer) return;
    if (viewer.kind === "guest") await keepGuest(context(), session);
    await startSession({ ...session, name: viewer.name, kind: viewer.kind });
  } catch (error) {
    // The caller's own work has succeeded, so it must not fail now. The next request tries again.
    logFault(error);
  }
}

/** Removes this browser's cookie. That alone leaves any copy of it signed in. */
export async function dropCookie(): Promise<void> {
  const { name } = await findCookie();
  await setCookie(name, "", 0);
}

/** Ends a sign-in on the server. A guest can't come back, so their duels are called off too. */
export async function endSession(session: Session | null): Promise<void> {
  const ctx = context();
  await settleGuestDuels(ctx.db, session, null);
  if (session?.kind === "guest") await revokeGuest(ctx, session);
  await endSignIn(ctx.db, session);
}
