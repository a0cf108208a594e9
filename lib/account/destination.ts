import type { RefusalName } from "../refusal";

/** Keeps a destination only if it is a path on this site; anything else leads home. */
export function safeDestination(next: unknown): string {
  const site = "http://site.invalid";
  if (typeof next !== "string" || !next.startsWith("/") || !URL.canParse(next, site)) return "/";
  const { origin, pathname, search } = new URL(next, site);
  // A browser would read a path that starts with two slashes as another site's address.
  if (origin !== site || pathname.startsWith("//")) return "/";
  return pathname + search;
}

/** Links to an account page that leads on to `next`, and explains `error` if there is one. */
export function leadingTo(page: string, next: string, error?: RefusalName | null): string {
  const query = new URLSearchParams();
  if (error) query.set("error", error);
  if (next !== "/") query.set("next", next);
  return `${page}?${query}`.replace(/\?$/, "");
}
