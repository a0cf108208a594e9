import { LRUCache } from "lru-cache";
import { cookies, headers } from "next/headers";
import { context, keyedHash } from "../context";
import { originOf } from "./request";
import { cookieName, openCookie, type DatedSession } from "./token";

/** The name of this site's cookie in this browser, and the session in it, if any. */
export type SessionCookie = { name: string; session: DatedSession | null };

// Decrypting costs a turn about as much as a query. This only remembers what a cookie says:
// whether the session has been revoked is asked of the database every time.
const opened: LRUCache<string, DatedSession> = new LRUCache({ max: 10_000, ttl: 600_000 });

/**
 * Finds this site's cookie. Browsers share cookies among a host's ports, so where the usual name
 * holds another copy's cookie, this copy takes a name of its own.
 */
export async function findCookie(): Promise<SessionCookie> {
  const jar = await cookies();
  const usual = cookieName(originOf(await headers()).startsWith("https:"));
  const session = await open(usual, jar.get(usual)?.value);
  if (session) return { name: usual, session };
  const own = usual.replace("authjs", `mark-${keyedHash(context(), "cookie").slice(0, 8)}`);
  const name = jar.get(usual)?.value || jar.get(own)?.value ? own : usual;
  return { name, session: await open(own, jar.get(own)?.value) };
}

/** Decrypts a cookie, or recalls what it said. */
async function open(name: string, token?: string): Promise<DatedSession | null> {
  if (!token) return null;
  const known = opened.get(name + token);
  const session = known ?? (await openCookie(name, token, context().settings.secret));
  if (session && !known) opened.set(name + token, session);
  return session;
}
