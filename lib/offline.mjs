// Constants shared by the server, the build and the service worker. This is JavaScript because
// next.config.mjs imports it.

/** The offline page (the "shell"), which the service worker caches and serves with no connection. */
export const SHELL_PATH = "/offline";

/**
 * The request header in which the service worker sends its build id when it fetches the shell. The
 * server refuses a worker of another build, so that two builds' scripts are never mixed.
 */
export const SHELL_HEADER = "x-mark-shell";

/** The name of the service worker's only cache. */
export const SHELL_CACHE = "mark-shell";

/** The address at which browsers register the worker, and look for a new one. */
export const WORKER_PATH = "/worker.js";

/**
 * The delay before a new service worker calls `skipWaiting` a second time. Chromium stops the old
 * worker to make way, but drops the takeover if a request wakes the old one at that moment. A page
 * that makes requests would then keep the old worker for five minutes. The delay is not a multiple
 * of any retry's, so retries are unlikely to spoil both calls. Chromium would ignore a third.
 */
export const ASK_AGAIN_MS = 1300;

/**
 * Gives the file, inside `/_next/`, that holds one build's worker.
 * @param {string} build
 * @returns {string}
 */
export function workerFileOf(build) {
  return `static/worker/${build}.js`;
}
