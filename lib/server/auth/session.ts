import NextAuth from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { keepGuest } from "../accounts/guests";
import type { Session } from "../accounts/session";
import { findViewer } from "../accounts/viewer";
import { context } from "../context";
import { settleGuestDuels } from "../duels/seats";
import { logFault } from "../errors";
import { authConfig } from "./config";
import { findCookie } from "./cookie";
import type { DatedSession } from "./token";

const RENEW_AFTER_SECONDS: number = 86_400;

// This instance of next-auth only writes cookies. Its provider accepts any session that it is
// given, so the instance must never serve a route: anyone could then sign in as any player.
const { signIn, signOut } = NextAuth(async () => ({
  ...(await authConfig()),
  providers: [
    Credentials({
      id: "checked",
      authorize: ({ session }) => ({ session: JSON.parse(`${session}`) }),
    }),
  ],
}));

/** Reads next-auth's cookie. This says nothing of whether the session has since been revoked. */
export async function readSession(): Promise<DatedSession | null> {
  const cookie = await findCookie();
  return cookie.session;
}

/** Signs this browser in as a player whom the caller has already checked, in place of any guest. */
export async function startSession(session: Session): Promise<void> {
  await settleGuestDuels(context().db, await readSession(), session);
  await signIn("checked", {
    session: JSON.stringify(session),
    redirect: false,
    redirectTo: "/",
  });
  const stored = await readSession();
  if (!stored) throw new Error("next-auth set no cookie. Check AUTH_URL.");
}

/** Extends a session, at most once a day: setting a cookie makes Next render the page again. */
export async function renewSession(session: DatedSession): Promise<void> {
  const age = context().now().getTime() / 1000 - session.issuedAt;
  if (age <= RENEW_AFTER_SECONDS && !session.mayBePupil) return;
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

/** Signs this browser out. */
export async function endSession(): Promise<void> {
  await signOut({ redirect: false, redirectTo: "/" });
}
