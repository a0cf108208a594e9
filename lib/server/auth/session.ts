import NextAuth from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { keepGuest } from "../accounts/guests";
import type { Session } from "../accounts/session";
import { context } from "../context";
import { logFault } from "../errors";
import { authConfig } from "./config";
import { findCookie } from "./cookie";
import type { DatedSession } from "./token";

const RENEW_AFTER_SECONDS: number = 86_400;

// This provider believes what it is told, so its instance of next-auth must never serve a route.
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
  return (await findCookie()).session;
}

/** Signs this browser in as a player whom the caller has already checked. */
export async function startSession(session: Session): Promise<void> {
  await signIn("checked", {
    session: JSON.stringify(session),
    redirect: false,
    redirectTo: "/",
  });
  if (!(await readSession())) throw new Error("next-auth set no cookie. Check AUTH_URL.");
}

/** Extends a session, at most once a day: setting a cookie makes Next render the page again. */
export async function renewSession(session: DatedSession): Promise<void> {
  const age = context().now().getTime() / 1000 - session.issuedAt;
  if (age <= RENEW_AFTER_SECONDS) return;
  try {
    if (session.guest) await keepGuest(context(), session);
    await startSession(session);
  } catch (error) {
    logFault(error); // The work that this follows is done, and the next request tries again.
  }
}

/** Signs this browser out. */
export async function endSession(): Promise<void> {
  await signOut({ redirect: false, redirectTo: "/" });
}
