import "server-only";
import { createHmac, randomInt } from "node:crypto";
import type { Random } from "../game/random";
import { connect, type Database } from "./database/client";
import { OperatorError } from "./operator-error";
import { isPreviewWithoutDatabase, PREVIEW_ADVICE } from "./preview";
import { readSettings, type Settings } from "./settings";

/**
 * Everything from outside that server code depends on. Tests supply their own clock and randomness.
 */
export type Context = { db: Database; settings: Settings; now: () => Date; random: Random };

// Next may load this module more than once. The context is kept on `globalThis` so that the process
// still has only one pool of connections.
const shared = globalThis as { markContext?: Context };

/** Gives the running app's context. Nothing connects until the first query. */
export function context(): Context {
  shared.markContext ??= createContext(readSettings(process.env));
  return shared.markContext;
}

/**
 * Gives an HMAC of some values under the site's secret, so that they can be compared but not read
 * back.
 */
export function keyedHash({ settings }: Context, ...values: (string | number)[]): string {
  return createHmac("sha256", settings.secret).update(JSON.stringify(values)).digest("base64url");
}

/** Builds a context on the real clock and the system's secure randomness. */
function createContext(settings: Settings): Context {
  const { databaseUrl, DATABASE_CA_CERT: ca, MARK_POOL_SIZE: poolSize } = settings;
  const db = isPreviewWithoutDatabase(process.env) ? null : connect(databaseUrl, { ca, poolSize });
  return {
    settings,
    now: () => new Date(),
    random: (bound) => randomInt(bound),
    /** Gives the database, which a preview may not have. */
    get db(): Database {
      if (!db) throw new OperatorError(PREVIEW_ADVICE);
      return db;
    },
  };
}
