// The service worker. It caches one signed-out page (the "shell") with its scripts, styles and
// fonts, and serves it when a navigation fails. It caches no data and no other page, since those
// are specific to their viewer.

import { ASK_AGAIN_MS } from "../lib/offline.mjs";
import { unlessAbsent } from "./network";
import { precache, readShell } from "./shell";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", (event) => {
  // Taking over at once is safe. A file's name has its hash in it, so an open page of the old build
  // is never given a new script: it asks the network for its own, as it would with no worker.
  event.waitUntil(precache.install(event).then(askToTakeOver));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(takeOver(event));
});

// The only message comes from a page that this worker doesn't control yet, asking to be claimed.
self.addEventListener("message", (event) => {
  event.waitUntil(self.clients.claim());
});

self.addEventListener("fetch", (event) => {
  const answer = answerTo(event);
  if (answer) event.respondWith(answer);
});

/** Asks to take the old worker's place without waiting for its pages to close. */
function askToTakeOver(): Promise<void> {
  setTimeout(() => void self.skipWaiting(), ASK_AGAIN_MS);
  return self.skipWaiting();
}

/** Deletes the files of earlier builds, and starts serving the pages that are open. */
async function takeOver(event: ExtendableEvent): Promise<void> {
  // Navigation preload requests a page while the worker is still starting.
  await self.registration.navigationPreload.enable();
  await precache.activate(event);
  await self.clients.claim();
}

/** Chooses how to answer a request. Null leaves it to the browser. */
function answerTo(event: FetchEvent): Promise<Response> | null {
  const { request } = event;
  if (request.method !== "GET") return null;
  if (request.mode === "navigate") return pageOrShell(event);
  if (request.headers.has("rsc")) return dataOfLink(request);
  // Ignore the query, which may hold a deployment's id: the file's name already has a content hash.
  const file = new URL(request.url).pathname;
  return precache.getCacheKeyForURL(file) && request.destination ? keptFile(file, request) : null;
}

/** Gives a page from the network or, if there is none, the shell. */
async function pageOrShell(event: FetchEvent): Promise<Response> {
  const preloaded: Promise<Response | undefined> = event.preloadResponse;
  const page = await unlessAbsent(preloaded.then((answer) => answer ?? fetch(event.request)));
  return page ?? (await readShell()) ?? Response.error();
}

/**
 * Fetches the RSC payload for a client-side navigation. If that fails, Next falls back to a full
 * page load, which gets the shell.
 */
async function dataOfLink(request: Request): Promise<Response> {
  return (await unlessAbsent(fetch(request))) ?? Response.error();
}

/** Serves one of the shell's files from the cache, or else from the network. */
async function keptFile(file: string, request: Request): Promise<Response> {
  return (await precache.matchPrecache(file)) ?? fetch(request);
}
