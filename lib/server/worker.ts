import type { Settings } from "./settings";

/** Gives the build whose worker browsers should have. There is none in development, or if the host has said so. */
export function workerBuild({ MARK_NO_WORKER }: Settings): string | undefined {
  // The build writes this in.
  return MARK_NO_WORKER ? undefined : process.env.MARK_BUILD_ID;
}
