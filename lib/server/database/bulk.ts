import pRetry from "p-retry";
import pg from "pg";
import { causeOf } from "../errors";
import { OperatorError } from "../operator-error";
import { ENCODE_PASSWORD } from "../settings";
import { connectionOptions } from "./connection";
import { tlsAdvice } from "./tls-advice";

/** A database's connection string, and the certificate of its private CA if it has one. */
export type Target = { url: string; ca?: string };

/** A callback that is told how many rows of something have been dealt with so far. */
export type OnRowsDone = (what: string, rows: number) => void;

/** How many rows bulk work holds in memory at a time. */
export const BATCH: number = 2000;

// The failures of a database that is still waking or starting. 57P03 is "cannot connect now".
const NOT_UP_YET: RegExp = /57P03|ECONNRE|ETIMEDOUT|timeout expired|Connection terminated/;

/** Runs long work in one transaction, on a connection of its own with no time limit. */
export async function inTransaction<T>(
  target: Target,
  work: (client: pg.Client) => Promise<T>,
): Promise<T> {
  const client = await open(target);
  try {
    await client.query("BEGIN; SET LOCAL statement_timeout = 0");
    const result = await work(client);
    await client.query("COMMIT");
    return result;
  } catch (error) {
    await client.query("ROLLBACK").catch(() => {}); // A lost connection rolls back by itself.
    throw error;
  } finally {
    await client.end();
  }
}

/** Connects and disconnects, so that a mistake in the settings is reported before anyone is served. */
export async function tryConnection(target: Target): Promise<void> {
  const client = await open(target);
  await client.end();
}

/** Reads a query's rows a batch at a time, inside a transaction. */
export async function* batchesOf<Row extends pg.QueryResultRow>(
  client: pg.Client,
  sql: string,
): AsyncGenerator<Row[]> {
  await client.query(`DECLARE batches NO SCROLL CURSOR FOR ${sql}`);
  for (;;) {
    const { rows } = await client.query<Row>(`FETCH ${BATCH} FROM batches`);
    if (rows.length === 0) break;
    yield rows;
  }
  await client.query("CLOSE batches");
}

/** Connects, retrying while the server wakes. Throws an error that names the unreachable host. */
async function open(target: Target): Promise<pg.Client> {
  try {
    return await pRetry(() => connectOnce(target), {
      retries: 3,
      shouldRetry: ({ error }) => isNotUpYet(error),
    });
  } catch (error) {
    throw new OperatorError(explainUnreachable(target, error));
  }
}

/** Says whether a connection failed only because the database is still waking or starting. */
function isNotUpYet(error: NodeJS.ErrnoException): boolean {
  return NOT_UP_YET.test(`${error.code} ${error.message}`);
}

/** Says which database could not be reached, and what to check. */
function explainUnreachable({ url }: Target, error: unknown): string {
  const { host, pathname, search } = new URL(url);
  const cause = causeOf(error);
  const advice = tlsAdvice(cause) ?? "Check DATABASE_URL.";
  const message = `Can't reach the database at ${host} (${cause}). ${advice}`;
  // With a / or ? in its password the string may still parse, but the real host ends up in the path
  // or the query.
  const isGarbled = error instanceof URIError || `${pathname}${search}`.includes("@");
  return isGarbled ? `${message} ${ENCODE_PASSWORD}` : message;
}

/** Makes one attempt to connect. */
async function connectOnce({ url, ca }: Target): Promise<pg.Client> {
  const client = new pg.Client(connectionOptions(url, ca));
  client.on("error", () => {}); // The query in progress fails with the same error.
  await client.connect();
  return client;
}
