import { existsSync, readFileSync } from "node:fs";
import { build } from "../../cli/build";
import { migrateDatabase, openServer } from "../../cli/database";
import { OperatorError } from "../../lib/server/operator-error";
import { isPreviewWithoutDatabase, PREVIEW_ADVICE } from "../../lib/server/preview";
import { readSettings } from "../../lib/server/settings";

/** Vercel's build. It migrates last, so that a build that fails leaves the schema alone. */
export async function main(): Promise<void> {
  const { databaseUrl } = readSettings(process.env);
  const isProduction = (process.env.VERCEL_ENV || targetOfCli()) === "production";
  process.env.VERCEL_ENV = isProduction ? "production" : "preview";
  if (isPreviewWithoutDatabase(process.env)) {
    await build();
    return console.log(PREVIEW_ADVICE);
  }
  const { direct } = await openServer(databaseUrl, process.env);
  await build();
  await migrateDatabase(direct);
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
