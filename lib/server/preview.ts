import { readOptions, type Environment } from "./settings";

/** The heading of the one page that a preview shows if it may not use its database. */
export const PREVIEW_HEADING: string = "This preview has no database";

/** Why a preview serves nothing, and what its host can do. Like `/admin`, it is in English only. */
export const PREVIEW_ADVICE: string =
  "This preview touches no data, because its database may be production's. Give previews a database of their own, set MARK_MIGRATE_PREVIEW=true for Vercel's Preview environment, and redeploy.";

/**
 * Says whether this is a Vercel preview that MARK_MIGRATE_PREVIEW hasn't allowed to use a database.
 */
export function isPreviewWithoutDatabase(env: Environment): boolean {
  // A project can hide VERCEL_ENV from its functions, so the build also inlines it as
  // MARK_BUILT_FOR.
  const target = env.VERCEL_ENV || process.env.MARK_BUILT_FOR;
  return target === "preview" && !readOptions(env).MARK_MIGRATE_PREVIEW;
}
