import { LRUCache } from "lru-cache";
import { cookies, headers } from "next/headers";
import { context, keyedHash } from "../context";
import { originOf } from "./request";
import { cookieName, openCookie, type DatedSession } from "./token";

/** The name of this site's cookie in this browser, and the session in it, if any. */
export type SessionCookie = { name: string; session: DatedSession | null };

// Decrypting a cookie takes about as long as a query, so the result is cached for ten minutes. Only
// the cookie's contents are cached: the database is asked every time whether the session is
// revoked.
const opened: LRUCache<string, DatedSession> = new LRUCache({ max: 10_000, ttl: 600_000 });

/**
 * Finds this site's cookie. Browsers share cookies among a host's ports, so two copies of the site
 * on one host would overwrite each other's. If the usual name holds a cookie that this copy can't
 * read, this copy uses a name of its own, which is derived from its secret.
 */
export async function findCookie(): Promise<SessionCookie> {
  const jar = await cookies();
  const usualName = cookieName(await isSecure());
  const usualToken = jar.get(usualName)?.value;
  const session = await open(usualName, usualToken);
  if (session) return { name: usualName, session };

  const siteId = keyedHash(context(), "cookie").slice(0, 8);
  const ownName = usualName.replace("authjs", `mark-${siteId}`);
  const ownToken = jar.get(ownName)?.value;
  if (!usualToken && !ownToken) return { name: usualName, session: null };
  return { name: ownName, session: await open(ownName, ownToken) };
}

/** Sets an HttpOnly, SameSite=Lax cookie. With 0 seconds, it deletes the cookie. */
export async function setCookie(name: string, value: string, seconds: number): Promise<void> {
  const jar = await cookies();
  const secure = await isSecure();
  jar.set(name, value, { httpOnly: true, sameSite: "lax", path: "/", secure, maxAge: seconds });
}

/** Says whether the browser reached the site over HTTPS. */
async function isSecure(): Promise<boolean> {
  return originOf(await headers()).startsWith("https:");
}

/** Decrypts a session cookie, or takes the result from the cache. */
async function open(name: string, token?: string): Promise<DatedSession | null> {
  if (!token) return null;
  const key = name + token;
  const known = opened.get(key);
  if (known) return known;
  const session = await openCookie(name, token, context().settings.secret);
  if (session) opened.set(key, session);
  return session;
}
