import { connection } from "next/server";
import { ASK_AGAIN_MS, SHELL_CACHE, workerFileOf } from "@/lib/offline.mjs";
import { context } from "@/lib/server/context";
import { workerBuild } from "@/lib/server/worker";

/** A service worker that replaces the installed one, deletes its cache, and unregisters itself. */
const WITHDRAWAL: string = `
addEventListener("install", () => {
  skipWaiting();
  setTimeout(() => skipWaiting(), ${ASK_AGAIN_MS});
});
addEventListener("activate", (event) =>
  event.waitUntil(caches.delete("${SHELL_CACHE}").then(() => registration.unregister())),
);
`;

/**
 * The service worker's script, at a fixed URL that the browser checks for updates on navigation. It
 * imports this build's worker. In development, or if the operator has turned the worker off, it
 * serves `WITHDRAWAL` instead.
 */
export async function GET(): Promise<Response> {
  await connection();
  const build = workerBuild(context().settings);
  const script = build ? `importScripts("/_next/${workerFileOf(build)}");` : WITHDRAWAL;
  return new Response(script, {
    headers: {
      "Content-Type": "text/javascript",
      "Cache-Control": "max-age=0, must-revalidate, s-maxage=60",
    },
  });
}
