import { PrismaPg } from "@prisma/adapter-pg";
import { attachDatabasePool } from "@vercel/functions/db-connections";
import { connect as connectTo } from "node:net";
import pg from "pg";
import { serialize } from "pg-protocol";
import { logFault } from "../errors";
import { connectionOptions } from "./connection";
import { PrismaClient, type Prisma } from "./generated/client";
import { newerDatabaseCheck } from "./history";

/** The Prisma client. */
export type Database = PrismaClient;

/** The client, or a transaction on it. Inside a transaction, never use the outer client. */
export type Queries = Prisma.TransactionClient;

/** The largest id that an `integer` column can hold. Prisma throws if it is asked for a larger one. */
export const MAX_ID: number = 2 ** 31 - 1;

/** How to connect. `leaseMs` is how long one query or transaction may hold a connection. */
export type ConnectOptions = { ca?: string; poolSize: number; leaseMs?: number };

/** What identifies a connection to its server. The driver has these, but its types leave them out. */
type BackendKey = { processID: number; secretKey: number };

const UNIQUE_VIOLATION: string = "P2002";

const DEFAULT_LEASE_MS: number = 6000;
const IDLE_MS: number = 5000;
// Prisma's time limits are this much longer than the pool's, so that the pool's are reached first.
const MARGIN_MS: number = 500;

/**
 * Creates a Prisma client with its own pool, and with timeouts in case the database hangs. Keep no
 * state on a connection: requests may reach the database through a transaction pooler.
 */
export function connect(
  url: string,
  { ca, poolSize, leaseMs = DEFAULT_LEASE_MS }: ConnectOptions,
): Database {
  const options = connectionOptions(url, ca);
  const pool = new pg.Pool({
    ...options,
    max: poolSize,
    idleTimeoutMillis: IDLE_MS,
    onConnect: newerDatabaseCheck(),
  });
  pool.on("error", logFault);
  // A connection that breaks while in use fails its query, and is reported there.
  pool.on("connect", (client) => client.on("error", () => {}));
  limitLeases(pool, leaseMs);
  attachDatabasePool(pool);
  return new PrismaClient({
    adapter: new PrismaPg(pool, { disposeExternalPool: true }),
    transactionOptions: {
      maxWait: options.connectionTimeoutMillis + leaseMs + MARGIN_MS,
      timeout: leaseMs + MARGIN_MS,
    },
  });
}

/** Says whether a write failed on a unique index. */
export function isDuplicate(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === UNIQUE_VIOLATION;
}

/**
 * Closes any connection that is held too long. A query timeout is not enough: it would return the
 * connection to the pool with its transaction still open. A later write on that connection would
 * then be reported as done, but never committed. Its statement is cancelled first, since Postgres
 * would run it to the end, and a pooler passes on a cancellation only while the connection is open.
 */
function limitLeases(pool: pg.Pool, leaseMs: number): void {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout[]>();
  const cancelled = new WeakSet<pg.PoolClient>();
  pool.on("acquire", (client) => {
    const held = client as unknown as pg.Client;
    const cancelling = setTimeout(() => {
      cancelled.add(client);
      cancelStatement(held);
    }, leaseMs - MARGIN_MS);
    const closing = setTimeout(() => {
      cancelStatement(held);
      void held.end();
    }, leaseMs);
    timers.set(client, [cancelling.unref(), closing.unref()]);
  });
  pool.on("release", (_error, client) => {
    timers.get(client)?.forEach(clearTimeout);
    // A cancellation that is still on its way would stop the next borrower's statement.
    if (cancelled.has(client)) void (client as unknown as pg.Client).end();
  });
}

/** Asks the server, on a new connection as its protocol requires, to stop what a client is running. */
function cancelStatement(client: pg.Client): void {
  const { host, port, processID, secretKey } = client as pg.Client & BackendKey;
  const socket = host.startsWith("/")
    ? connectTo(`${host}/.s.PGSQL.${port}`)
    : connectTo(port, host);
  socket.on("error", () => {}); // The connection is about to be closed anyway.
  socket.setTimeout(IDLE_MS, () => socket.destroy());
  socket.unref().resume().write(serialize.cancel(processID, secretKey));
}
