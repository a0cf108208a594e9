import { BUILD_ID } from "../build";
import type { Settings } from "./settings";

/**
 * Gives the build id of the service worker to serve. Undefined in development, or with
 * MARK_NO_WORKER.
 */
export function workerBuild({ MARK_NO_WORKER }: Settings): string | undefined {
  return MARK_NO_WORKER ? undefined : BUILD_ID;
}
