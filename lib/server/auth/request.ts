import ipaddr from "ipaddr.js";
import { safeDestination } from "../../account/destination";
import { itemAt } from "../../lists";
import { context } from "../context";

/** A request's cookies. */
type CookieJar = { getAll: () => { name: string; value: string }[] };

/** Gives the origin that the browser used, whatever the server itself listens on. */
export function originOf(headers: Headers): string {
  const { AUTH_URL } = context().settings;
  if (AUTH_URL) return new URL(AUTH_URL).origin;
  const protocol = firstValue(headers, "x-forwarded-proto") === "https" ? "https" : "http";
  const host = firstValue(headers, "x-forwarded-host") ?? headers.get("host");
  const origin = `${protocol}://${host}`;
  return URL.canParse(origin) ? new URL(origin).origin : `${protocol}://localhost`;
}

/** Gives the origin for links that other people will open. */
export function sharedOrigin(headers: Headers): string {
  return publicOrigin(headers) ?? originOf(headers);
}

/** Gives the site's public origin, or null if the request's own origin can be shared. */
export function publicOrigin(headers: Headers): string | null {
  const { AUTH_URL } = context().settings;
  if (AUTH_URL) return new URL(AUTH_URL).origin;
  const { VERCEL_ENV, VERCEL_PROJECT_PRODUCTION_URL: domain } = process.env;
  // A preview may have a database of its own, whose classes and duels production doesn't know.
  if (VERCEL_ENV !== "production" || !domain) return null;
  // Vercel puts the addresses that it generates behind its login. A custom domain is open to all.
  const isGenerated = new URL(originOf(headers)).hostname.endsWith(".vercel.app");
  return isGenerated ? `https://${domain}` : null;
}

/** Reads the page to go to after a provider sign-in, from next-auth's callback-url cookie. */
export function wantedDestination(jar: CookieJar, headers: Headers): string {
  const wanted = jar.getAll().find(({ name }) => name.endsWith("authjs.callback-url"));
  return safeDestination(wanted?.value.replace(originOf(headers), ""));
}

/** Says whether a POST came from another site's page. */
export function isForeign(headers: Headers): boolean {
  const origin = headers.get("origin");
  if (origin === originOf(headers)) return false;
  // The site may be reached at other addresses than AUTH_URL, so the request's own host counts too.
  const originHost = origin?.split("://")[1];
  return originHost !== headers.get("host");
}

/**
 * Gives the client's network address, by which attempts are limited. Any client can send
 * X-Forwarded-For, so the header is believed only behind a trusted proxy.
 */
export function addressOf(headers: Headers): string {
  const trusted = Boolean(process.env.VERCEL) || context().settings.MARK_TRUST_PROXY;
  const forwardedFor = trusted ? headers.get("x-forwarded-for") : null;
  return networkOf(forwardedFor ?? "");
}

/**
 * Reads the last entry of X-Forwarded-For, which is the one that the nearest proxy added. An IPv6
 * address is cut to its first 64 bits, because one subscriber can use any address under them.
 */
export function networkOf(forwardedFor: string): string {
  const entry = itemAt(forwardedFor.split(","), -1).trim();
  const withoutPort = entry.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2");
  if (!ipaddr.isValid(withoutPort)) return "unknown";
  const address = ipaddr.process(withoutPort);
  if (address instanceof ipaddr.IPv6) return address.parts.slice(0, 4).join(":");
  return address.toString();
}

/** Reads the first value of a header that proxies may have added to. */
function firstValue(headers: Headers, name: string): string | undefined {
  return headers.get(name)?.split(",")[0]?.trim();
}
