import { logFault } from "@/lib/server/errors";

const NEVER_CACHED: HeadersInit = { "Cache-Control": "no-store" };

/** What a live page is sent: some data, `"unchanged"`, or null if there is nothing there for it. */
export type News = object | "unchanged" | null;

/** Answers a live page: 200 with data, 204 if it is up to date, 404 if there is nothing, 503 on a fault. */
export async function answerPoll(
  read: () => Promise<News>,
  headers: HeadersInit = NEVER_CACHED,
): Promise<Response> {
  try {
    const news = await read();
    if (news === null) return new Response(null, { status: 404, headers: NEVER_CACHED });
    if (news === "unchanged") return new Response(null, { status: 204, headers });
    return Response.json(news, { headers });
  } catch (error) {
    logFault(error);
    return new Response(null, { status: 503, headers: NEVER_CACHED });
  }
}
