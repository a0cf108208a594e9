import { randomBytes } from "node:crypto";
import pg from "pg";
import type { Served } from "../../cli/engine-server";
import { connectionOptions } from "../../lib/server/database/connection";

/** Runs one statement on a connection of its own, and gives the rows. */
export async function query<Row extends pg.QueryResultRow>(
  url: string,
  sql: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new pg.Client(connectionOptions(url));
  await client.connect();
  try {
    const { rows } = await client.query<Row>(sql, values);
    return rows;
  } finally {
    await client.end();
  }
}

/** Gives the address of another database on the same server. */
export function siblingUrl(serverUrl: string, name: string): string {
  const url = new URL(serverUrl);
  url.pathname = `/${name}`;
  return url.href;
}

/** Creates an empty database on the given server, or else in memory. Closing it drops it. */
export async function scratchDatabase(serverUrl?: string): Promise<Served> {
  if (!serverUrl) return inMemoryDatabase();
  const name = `mark_test_${randomBytes(6).toString("hex")}`;
  await query(serverUrl, `CREATE DATABASE ${name}`);
  return {
    url: siblingUrl(serverUrl, name),
    close: async () => {
      await query(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`);
    },
  };
}

/** Starts an embedded database with no files. Its engine is loaded only now, since it is large. */
async function inMemoryDatabase(): Promise<Served> {
  const { PGlite } = await import("@electric-sql/pglite");
  const { serveEngine } = await import("../../cli/engine-server");
  return serveEngine(await PGlite.create());
}
