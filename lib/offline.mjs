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
 * Gives the file, inside `/_next/`, that holds one build's worker.
 * @param {string} build
 * @returns {string}
 */
export function workerFileOf(build) {
  return `static/worker/${build}.js`;
}
