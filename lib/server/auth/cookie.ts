import { LRUCache } from "lru-cache";
import { decode, encode } from "next-auth/jwt";
import { cookies, headers } from "next/headers";
import { passOf, type Pass } from "../accounts/players";
import { context } from "../context";
import { originOf } from "./request";

/** A pass, and when its cookie was made, in seconds since 1970. */
export type DatedPass = Pass & { issuedAt: number };

/** How long a cookie lasts, in seconds. Playing renews it. */
export const COOKIE_LIFE: number = 30 * 86_400;

const RENEW_AFTER: number = 86_400;

// Decrypting costs a turn about as much as a query. This only remembers what a cookie says:
// whether its pass still holds is asked of the database every time.
const opened: LRUCache<string, DatedPass> = new LRUCache({ max: 10_000, ttl: 600_000 });

/** Reads next-auth's cookie. This says nothing of whether the pass has since been revoked. */
export async function readPass(): Promise<DatedPass | null> {
  const name = cookieName(await isSecure());
  const token = (await cookies()).get(name)?.value;
  return token ? (opened.get(name + token) ?? openCookie(name, token)) : null;
}

/** Signs this browser in, with the cookie that next-auth itself would set. */
export async function issuePass(pass: Pass): Promise<void> {
  const options = await cookieOptions();
  const name = cookieName(options.secure);
  const token = await sealCookie(name, pass, context().settings.secret);
  (await cookies()).set(name, token, { ...options, maxAge: COOKIE_LIFE });
}

/** Gives the attributes that every cookie of this site has. */
export async function cookieOptions(): Promise<{
  httpOnly: true;
  sameSite: "lax";
  secure: boolean;
}> {
  return { httpOnly: true, sameSite: "lax", secure: await isSecure() };
}

/** Extends a sign-in, at most once a day: setting a cookie makes Next render the page again. */
export async function renewPass(pass: DatedPass): Promise<void> {
  if (context().now().getTime() / 1000 - pass.issuedAt > RENEW_AFTER) await issuePass(pass);
}

/** Gives next-auth's name for its cookie. */
export function cookieName(secure: boolean): string {
  return `${secure ? "__Secure-" : ""}authjs.session-token`;
}

/** Encrypts a pass as the value of the named cookie. */
function sealCookie(name: string, pass: Pass, secret: string): Promise<string> {
  return encode({ token: { pass: passOf(pass) }, salt: name, secret, maxAge: COOKIE_LIFE });
}

/** Decrypts a cookie, or gives null if it is forged, damaged or expired. */
async function openCookie(name: string, token: string): Promise<DatedPass | null> {
  const claims = await decode({ token, salt: name, secret: context().settings.secret }).catch(
    () => null,
  );
  if (!claims?.pass) return null;
  const pass = { ...(claims.pass as Pass), issuedAt: claims.iat ?? 0 };
  opened.set(name + token, pass);
  return pass;
}

/** Says whether the browser is on HTTPS. */
async function isSecure(): Promise<boolean> {
  return originOf(await headers()).startsWith("https:");
}
