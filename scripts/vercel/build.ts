import { existsSync, readFileSync } from "node:fs";
import { migrate } from "../../lib/server/database/migrate";
import { findDirectUrl, readSettings, type Environment } from "../../lib/server/settings";
import { OperatorError } from "../../lib/server/errors";
import { build } from "../../cli/build";
import { MIGRATIONS } from "../../cli/database";

/** Vercel's build. It migrates last, so that a build that fails leaves the schema alone. */
export async function main(): Promise<void> {
  const settings = readSettings(process.env);
  const target = {
    url: findDirectUrl(process.env) ?? settings.databaseUrl,
    ca: settings.DATABASE_CA_CERT,
  };
  const migrating = shouldMigrate(process.env);
  await build();
  if (migrating) {
    const applied = await migrate(target, MIGRATIONS);
    console.log(`Migrations applied: ${applied.join(", ") || "none were pending"}.`);
  } else {
    console.log(
      "Not migrating in a preview. If its database is its own, set MARK_MIGRATE_PREVIEW=true.",
    );
  }
}

/** Says whether this build may change the schema. A preview usually shares production's database. */
export function shouldMigrate(env: Environment): boolean {
  return (
    (env.VERCEL_ENV ?? targetOfCli()) === "production" || readSettings(env).MARK_MIGRATE_PREVIEW
  );
}

/** Reads what `vercel build` was asked for. With no pulled settings, it sets no `VERCEL_ENV`. */
function targetOfCli(): string {
  const record = ".vercel/output/builds.json";
  if (existsSync(record)) return JSON.parse(readFileSync(record, "utf8")).target;
  throw new OperatorError(
    "VERCEL_ENV is not set. Expose the system environment variables in the project's settings.",
  );
}
