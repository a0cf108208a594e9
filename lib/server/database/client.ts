import { PrismaPg } from "@prisma/adapter-pg";
import { attachDatabasePool } from "@vercel/functions/db-connections";
import pg from "pg";
import { logFault } from "../errors";
import { connectionOptions } from "./connection";
import { PrismaClient, type Prisma } from "./generated/client";

/** The Prisma client. */
export type Database = PrismaClient;

/** The client, or a transaction on it. Inside a transaction, never use the outer client. */
export type Queries = Prisma.TransactionClient;

/** How to connect. `leaseMs` is how long one query or transaction may hold a connection. */
export type ConnectOptions = { ca?: string; poolSize: number; leaseMs?: number };

/** Creates a client with its own pool. Whatever the database does, no call on it waits for long. */
export function connect(url: string, { ca, poolSize, leaseMs = 6000 }: ConnectOptions): Database {
  const options = connectionOptions(url, ca);
  const pool = new pg.Pool({
    ...options,
    max: poolSize,
    idleTimeoutMillis: 5000,
  });
  pool.on("error", logFault);
  // A connection that breaks while in use fails its query, and is reported there.
  pool.on("connect", (client) => client.on("error", () => {}));
  limitLeases(pool, leaseMs);
  attachDatabasePool(pool);
  return new PrismaClient({
    adapter: new PrismaPg(pool, { disposeExternalPool: true }),
    // Longer than the pool's own limits, so that those always strike first.
    transactionOptions: {
      maxWait: options.connectionTimeoutMillis + leaseMs + 500,
      timeout: leaseMs + 500,
    },
  });
}

/** Says whether a write failed on a unique index. */
export function isDuplicate(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "P2002";
}

/**
 * Closes any connection that is held too long. A mere query timeout would return it to the pool
 * with its transaction open, where it could swallow a later write that had been acknowledged.
 */
function limitLeases(pool: pg.Pool, leaseMs: number): void {
  const timers = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on("acquire", (client) => {
    const timer = setTimeout(() => void (client as unknown as pg.Client).end(), leaseMs);
    timers.set(client, timer.unref());
  });
  pool.on("release", (_error, client) => clearTimeout(timers.get(client)));
}
