import { randomBytes } from "node:crypto";
import pg from "pg";
import type { Served } from "../../cli/embedded";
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
    return (await client.query<Row>(sql, values)).rows;
  } finally {
    await client.end();
  }
}

/** Gives the address of another database on the same server. */
export function siblingUrl(serverUrl: string, name: string): string {
  return Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href;
}

/** Creates an empty database that goes when closed: on the given server, or else in memory. */
export async function scratchDatabase(serverUrl?: string): Promise<Served> {
  if (!serverUrl) {
    const [{ PGlite }, { serveEngine }] = await Promise.all([
      import("@electric-sql/pglite"),
      import("../../cli/embedded"),
    ]);
    return serveEngine(await PGlite.create());
  }
  const name = `mark_test_${randomBytes(6).toString("hex")}`;
  await query(serverUrl, `CREATE DATABASE ${name}`);
  return {
    url: siblingUrl(serverUrl, name),
    close: async () => void (await query(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`)),
  };
}
