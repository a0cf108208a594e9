import { connection } from "next/server";
import { ASK_AGAIN_MS, SHELL_CACHE, workerFileOf } from "@/lib/offline.mjs";
import { context } from "@/lib/server/context";
import { workerBuild } from "@/lib/server/worker";

/** A worker that takes any other's place, deletes what that kept, and goes. */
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
 * The worker's one address, which a browser checks for a change whenever it opens a page. It loads this
 * build's worker or, in development and where the host has said so, withdraws it.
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
