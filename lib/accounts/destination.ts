/** The destination that stands for "start a classic game". */
export const NEW_GAME: string = "/play";

/** Keeps a destination only if it is a path on this site; anything else leads home. */
export function safeDestination(next: unknown): string {
  const site = "http://site.invalid";
  if (typeof next !== "string" || !next.startsWith("/") || !URL.canParse(next, site)) return "/";
  const { origin, pathname, search } = new URL(next, site);
  return origin === site && !pathname.startsWith("//") ? pathname + search : "/";
}

/** Links to an account page that leads on to `next`. */
export function leadingTo(page: "/sign-in" | "/sign-up" | "/recover", next: string): string {
  return next === "/" ? page : `${page}?${new URLSearchParams({ next })}`;
}
