import { PrecacheController } from "workbox-precaching";
import { factsOf, LANGUAGES, type Language } from "../lib/languages";
import { SHELL_CACHE, SHELL_HEADER, SHELL_PATH } from "../lib/offline.mjs";

// plugin.mjs replaces these two with constants when it bundles the worker.
declare const BUILD_ID: string;
declare const SHELL_FILES: string[];

const LATIN_FONT: string = "bricolage-grotesque-latin-wght";

/** A page registers the worker with its language, so a change of language installs it again. */
const language: Language =
  LANGUAGES.find((code) => code === new URLSearchParams(location.search).get("language")) ?? "en";

/**
 * The cache of the offline page (the "shell") and its files. Workbox fetches new files on install,
 * and deletes outdated ones on activation.
 */
export const precache: PrecacheController = new PrecacheController({
  cacheName: SHELL_CACHE,
  plugins: [{ requestWillFetch: async ({ request }) => asNobody(request) }],
});

precache.addToCacheList([
  { url: SHELL_PATH, revision: `${BUILD_ID} ${language}` },
  ...SHELL_FILES.filter(isNeeded).map((url) => ({ url, revision: null })),
]);

/** Gives the cached offline page, or undefined if the browser has evicted it. */
export function readShell(): Promise<Response | undefined> {
  return precache.matchPrecache(SHELL_PATH);
}

/** Says whether to cache a file. The only fonts cached are the Latin one and the language's own. */
function isNeeded(file: string): boolean {
  if (!file.endsWith(".woff2")) return true;
  return [LATIN_FONT, factsOf(language).font].some((font) => font && file.includes(font));
}

/** Makes the request for the offline page omit cookies, so that the cached copy names no player. */
function asNobody(request: Request): Request {
  if (new URL(request.url).pathname !== SHELL_PATH) return request;
  const headers = { [SHELL_HEADER]: BUILD_ID, "accept-language": language };
  // If a proxy drops the header, the server redirects to the home page, which must not be kept.
  const options = { credentials: "omit", cache: "no-store", redirect: "error" } as const;
  return new Request(SHELL_PATH, { headers, ...options });
}
