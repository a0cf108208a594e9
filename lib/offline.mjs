// What the server, the build and the worker agree on. This is JavaScript because next.config.mjs imports it.

/** The page that the worker keeps, and answers with when there is no connection. */
export const SHELL_PATH = "/offline";

/** The header with which a worker asks for that page. It names the worker's build. */
export const SHELL_HEADER = "x-mark-shell";

/** The one cache that the worker keeps. */
export const SHELL_CACHE = "mark-shell";

/** The address at which browsers register the worker, and look for a new one. */
export const WORKER_PATH = "/worker.js";

/**
 * How long after installing a worker asks once more to take over. Chromium stops the old worker to
 * make way, and forgets why if a request wakes it at that moment. A page that polls would then keep
 * the old one for five minutes. This is no multiple of a poll's period, so that polls are unlikely to
 * spoil both tries. Chromium would ignore a third.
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
