import { BUILD_ID } from "../build";
import type { Settings } from "./settings";

/** Gives the build whose worker browsers should have. There is none in development, or if the host has said so. */
export function workerBuild({ MARK_NO_WORKER }: Settings): string | undefined {
  return MARK_NO_WORKER ? undefined : BUILD_ID;
}
