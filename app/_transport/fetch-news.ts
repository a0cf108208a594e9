import { BUILD_HEADER, BUILD_ID } from "@/lib/build";

/** How long any one request for a live page may take. */
const PATIENCE_MS: number = 8000;

/**
 * Fetches news for a live page. If the server has been replaced by another build, the page reloads
 * and this never resolves, since these scripts might misread the answer.
 */
export async function fetchNews(address: string): Promise<Response> {
  const answer = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const serversBuild = answer.headers.get(BUILD_HEADER);
  if (!serversBuild || serversBuild === BUILD_ID) return answer;
  location.reload();
  return new Promise(() => {});
}
