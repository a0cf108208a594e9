import { existsSync, readFileSync } from "node:fs";
import { build } from "../../cli/build";
import { directTarget, migrateDatabase, warnOfParameters } from "../../cli/database";
import { OperatorError } from "../../lib/server/operator-error";
import { readSettings, type Environment, type Settings } from "../../lib/server/settings";

/** Vercel's build. It migrates last, so that a build that fails leaves the schema alone. */
export async function main(): Promise<void> {
  const settings = readSettings(process.env);
  const target = directTarget(settings.databaseUrl, process.env);
  warnOfParameters(settings.databaseUrl, target.url);
  const migrating = shouldMigrate(process.env, settings);
  await build();
  if (migrating) return migrateDatabase(target);
  console.log(
    "Not migrating in a preview. If its database is its own, set MARK_MIGRATE_PREVIEW=true.",
  );
}

/** Says whether this build may change the schema. A preview often shares production's database. */
export function shouldMigrate(env: Environment, settings: Settings): boolean {
  const target = env.VERCEL_ENV ?? targetOfCli();
  return target === "production" || settings.MARK_MIGRATE_PREVIEW;
}

/**
 * Reads whether `vercel build` was asked for production or a preview. That command sets no
 * `VERCEL_ENV` unless the project's settings have been pulled.
 */
function targetOfCli(): string {
  const record = ".vercel/output/builds.json";
  if (existsSync(record)) return JSON.parse(readFileSync(record, "utf8")).target;
  throw new OperatorError(
    "VERCEL_ENV is not set. Expose the system environment variables in the project's settings.",
  );
}
