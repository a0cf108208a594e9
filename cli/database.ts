import { join } from "node:path";
import { renewGreekKeys } from "../lib/server/account/renew-keys";
import { adoptGuests, PUPILS_MIGRATION } from "../lib/server/classes/adopt-guests";
import { RETIRED_IDS_MIGRATION, retireDeletedIds } from "../lib/server/classes/retired-ids";
import { inTransaction, tryConnection, type Target } from "../lib/server/database/bulk";
import { parameterWarnings } from "../lib/server/database/connection";
import { migrate } from "../lib/server/database/migrate";
import { OperatorError } from "../lib/server/operator-error";
import { isPreviewWithoutDatabase, PREVIEW_ADVICE } from "../lib/server/preview";
import { buildMissingSummaries } from "../lib/server/progress/rebuild";
import {
  findDatabaseUrl,
  findDirectUrl,
  POOLED_NAMES,
  readOptions,
  type Environment,
} from "../lib/server/settings";
import type { Served } from "./engine-server";
import { ROOT } from "./setup/project.mjs";

/** The database in use. The app connects to `url`; migrations and commands connect to `direct`. */
export type OpenDatabase = Served & { direct: Target; embedded: boolean };

/** The folder of committed migrations. */
export const MIGRATIONS: string = join(ROOT, "prisma", "migrations");

/** Finds the Postgres server in the settings, or starts the embedded one. */
export async function openDatabase(dataDir: string, env: Environment): Promise<OpenDatabase> {
  if (isPreviewWithoutDatabase(env)) throw new OperatorError(PREVIEW_ADVICE);
  const url = findDatabaseUrl(env, POOLED_NAMES);
  return url ? openServer(url, env) : openEmbedded(dataDir);
}

/** Brings a database's schema up to date, and reports each migration that it applied. */
export async function migrateDatabase(
  target: Target,
  report: (line: string) => void = console.log,
): Promise<void> {
  const applied = await migrate(target, MIGRATIONS, {
    [PUPILS_MIGRATION]: adoptGuests,
    [RETIRED_IDS_MIGRATION]: retireDeletedIds,
  });
  for (const name of applied) report(`Applied migration ${name}.`);
  if (applied.length > 0) await inTransaction(target, renewGreekKeys);
  // Summaries take the solver to work out, so no migration's SQL can fill them in.
  await inTransaction(target, buildMissingSummaries);
}

/** Gives the connection settings that bypass any connection pooler. */
function directTarget(url: string, env: Environment): Target {
  return { url: findDirectUrl(env) ?? url, ca: readOptions(env).DATABASE_CA_CERT };
}

/** Warns of each connection string parameter that the driver doesn't fully support. */
function warnOfParameters(...urls: string[]): void {
  const warnings = new Set(urls.flatMap(parameterWarnings));
  for (const warning of warnings) console.warn(`Note: ${warning}`);
}

/** Tests the app's connection string, and gives the settings for that Postgres server. */
export async function openServer(url: string, env: Environment): Promise<OpenDatabase> {
  console.log(`Connecting to Postgres at ${new URL(url).host}…`);
  const direct = directTarget(url, env);
  warnOfParameters(url, direct.url);
  await tryConnection({ ...direct, url });
  return { url, direct, embedded: false, close: async () => {} };
}

/** Starts the embedded database. Its engine is loaded only now, since it is large. */
async function openEmbedded(dataDir: string): Promise<OpenDatabase> {
  console.log(`Starting the embedded database in ${dataDir}…`);
  const { startEmbedded } = await import("./embedded");
  const served = await startEmbedded(dataDir);
  return { ...served, direct: { url: served.url }, embedded: true };
}
