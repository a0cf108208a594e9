import { BUILD_HEADER, BUILD_ID } from "@/lib/build";
import { logFault } from "@/lib/server/errors";

const NEVER_CACHED: string = "no-store";

/**
 * The result of a poll: data, `"unchanged"`, or null if there is nothing that the caller may see.
 */
export type News = object | "unchanged" | null;

/**
 * Answers a live page: 200 with data, 204 if it is up to date, 404 if there is nothing, 503 on a
 * fault.
 */
export async function answerPoll(
  read: () => Promise<News>,
  caching: string = NEVER_CACHED,
): Promise<Response> {
  try {
    const news = await read();
    if (news === null) {
      return new Response(null, { status: 404, headers: headersFor(NEVER_CACHED) });
    }
    if (news === "unchanged") {
      return new Response(null, { status: 204, headers: headersFor(caching) });
    }
    return Response.json(news, { headers: headersFor(caching) });
  } catch (error) {
    logFault(error);
    return new Response(null, { status: 503, headers: { "Cache-Control": NEVER_CACHED } });
  }
}

/** Says how an answer may be cached, and which build gave it. */
function headersFor(caching: string): HeadersInit {
  return { "Cache-Control": caching, [BUILD_HEADER]: BUILD_ID ?? "" };
}
