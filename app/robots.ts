import type { MetadataRoute } from "next";
import { headers } from "next/headers";
import { sharedOrigin } from "@/lib/server/auth/request";

// Invitations are not listed, because a chat app must fetch one to show its preview. Their pages
// say "noindex" instead.
const PRIVATE: string[] = [
  "/account",
  "/admin",
  "/api/",
  "/classes/",
  "/confirmed",
  "/games",
  "/play/",
  "/progress",
];
// A crawler would follow these without end, and keep the database awake.
const ENDLESS: string[] = [
  "/leaderboard?*after=",
  "/leaderboard?*before=",
  "/practice/review",
  "/teach/worksheet?",
  "/sign-in?",
  "/sign-up?",
  "/recover?",
];

/** Tells crawlers where not to go, and where the sitemap is. */
export default async function robots(): Promise<MetadataRoute.Robots> {
  const origin = sharedOrigin(await headers());
  return {
    rules: { userAgent: "*", disallow: [...PRIVATE, ...ENDLESS] },
    sitemap: `${origin}/sitemap.xml`,
  };
}
