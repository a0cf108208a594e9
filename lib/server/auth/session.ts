import { LRUCache } from "lru-cache";
import NextAuth from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { cookies, headers } from "next/headers";
import type { Session } from "../accounts/session";
import { context } from "../context";
import { authConfig } from "./config";
import { originOf } from "./request";
import { cookieName, openCookie, type DatedSession } from "./token";

const RENEW_AFTER_SECONDS: number = 86_400;

// Decrypting costs a turn about as much as a query. This only remembers what a cookie says:
// whether the session has been revoked is asked of the database every time.
const opened: LRUCache<string, DatedSession> = new LRUCache({ max: 10_000, ttl: 600_000 });

// This provider believes what it is told, so its instance of next-auth must never serve a route.
const { signIn, signOut } = NextAuth(() => ({
  ...authConfig(),
  providers: [
    Credentials({
      id: "checked",
      authorize: ({ session }) => ({ session: JSON.parse(`${session}`) }),
    }),
  ],
}));

/** Reads next-auth's cookie. This says nothing of whether the session has since been revoked. */
export async function readSession(): Promise<DatedSession | null> {
  const name = cookieName(originOf(await headers()).startsWith("https:"));
  const token = (await cookies()).get(name)?.value;
  if (!token) return null;
  const known = opened.get(name + token);
  const session = known ?? (await openCookie(name, token, context().settings.secret));
  if (session && !known) opened.set(name + token, session);
  return session;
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
  if (age > RENEW_AFTER_SECONDS) await startSession(session);
}

/** Signs this browser out. */
export async function endSession(): Promise<void> {
  await signOut({ redirect: false, redirectTo: "/" });
}
