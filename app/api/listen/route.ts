import type { NextRequest } from "next/server";
import { BUILD_HEADER, BUILD_ID } from "@/lib/build";
import { MAX_TOPICS, NO_HOLD } from "@/lib/live";
import { currentReader } from "@/lib/server/auth/viewer";
import { logFault } from "@/lib/server/errors";
import { awaitNews, MAX_HELD, newsNow, parseAsked } from "@/lib/server/live/listen";
import { Watcher } from "@/lib/server/live/watcher";

/** How many seconds Vercel lets a request last. Its default can be shorter than a hold. */
export const maxDuration = 60;

const HEADERS: Record<string, string> = {
  "Cache-Control": "no-store",
  [BUILD_HEADER]: BUILD_ID ?? "",
};
const WHEN_FULL: Record<string, string> = { ...HEADERS, "Retry-After": "5" };

let watcher: Watcher | undefined;

/**
 * Holds a page's request until one of its topics changes, and answers with the news. It is a GET
 * route because Next queues actions, so a held one would hold up moves.
 */
export async function GET({ nextUrl, headers, signal }: NextRequest): Promise<Response> {
  const asked = parseAsked(nextUrl.searchParams);
  if (!asked) {
    return new Response(`Name 1 to ${MAX_TOPICS} topics.`, { status: 400, headers: HEADERS });
  }
  try {
    const reader = await currentReader();
    watcher ??= new Watcher(reader.ctx);
    const isFull = watcher.listeners.size >= MAX_HELD;
    const isHeld = !isFull && headers.get("Prefer") !== NO_HOLD;
    const news = await (isHeld
      ? awaitNews(watcher, reader, asked, signal)
      : newsNow(reader, asked));
    if (news) return Response.json(news, { headers: isFull ? WHEN_FULL : HEADERS });
  } catch (error) {
    logFault(error);
  }
  return new Response(null, { status: 503, headers: HEADERS });
}
