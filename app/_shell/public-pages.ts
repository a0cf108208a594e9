import type { Metadata } from "next";

/** The pages that a search engine may list. No other is indexed. */
export const PUBLIC_PAGES = [
  "/",
  "/daily",
  "/ladder",
  "/sprint",
  "/duel",
  "/practice",
  "/learn",
  "/classes",
  "/leaderboard",
  "/privacy",
] as const;

/** Lets a page be indexed, under its address with no parameters. Its title and description are its preview. */
export function publicPage(path: (typeof PUBLIC_PAGES)[number], metadata: Metadata = {}): Metadata {
  return { ...metadata, robots: { index: true }, alternates: { canonical: path } };
}
