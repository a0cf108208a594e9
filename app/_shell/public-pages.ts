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
  "/teach",
  "/board",
  "/leaderboard",
  "/privacy",
] as const;

/** One of those pages. */
export type PublicPage = (typeof PUBLIC_PAGES)[number];

/**
 * Gives the metadata that lets a page be indexed, under its address without parameters. The title
 * and description are also used for the preview of a link to the page.
 */
export function publicPage(path: PublicPage, metadata: Metadata = {}): Metadata {
  return { ...metadata, robots: { index: true }, alternates: { canonical: path } };
}
