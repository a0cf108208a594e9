import { BUILD_HEADER, BUILD_ID } from "@/lib/build";
import { reloadForNewBuild } from "./new-build";

/** How long any one request for a live page may take. */
const PATIENCE_MS: number = 8000;

/**
 * Makes one request for a live page's data. If another build answers, the page reloads, since this
 * build's code might misread the response.
 */
export async function fetchNews(address: string): Promise<Response> {
  const answer = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const serversBuild = answer.headers.get(BUILD_HEADER);
  if (serversBuild && serversBuild !== BUILD_ID) await reloadForNewBuild();
  return answer;
}
