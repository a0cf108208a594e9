import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { readOptions, readSettings } from "../lib/server/settings";
import { buildIfStale } from "./build";
import { keptSecret } from "./data-dir";
import { openDatabase, type OpenDatabase } from "./database";
import { describeAddresses, listen, ownHost, urlOf, withProxyChecks } from "./http";
import type { Options } from "./options";
import { ROOT } from "./setup/project.mjs";
import { upgradeDatabase } from "./upgrade";

const DRAIN_MS: number = 2000;

/**
 * Serves the game until stopped. The port, the database and the settings are all tried before the
 * slow build, so that a mistake in any of them is reported at once. The app and the embedded
 * database share this one process, so neither can be orphaned.
 */
export async function serve({ host, port: wanted, dataDir }: Options, dev: boolean): Promise<void> {
  const { MARK_TRUST_PROXY, MARK_ADMIN_KEY } = readOptions(process.env);
  const server = createServer();
  // The server listens before the app exists. The "app" event, emitted below, brings its handler.
  const app = once(server, "app").then(([handler]): RequestListener => handler);
  app.catch(() => {}); // `listen` reports the server's errors.
  server.on("request", withProxyChecks(app, MARK_TRUST_PROXY));
  const port = await listen(server, host, wanted);
  const database = await openDatabase(dataDir, process.env);
  await upgradeDatabase(database, dataDir);
  stopOnSignal(server, database);
  configureApp(database, dataDir, dev);
  if (!dev) await buildIfStale();
  const handler = await startNext(server, ownHost(host), port, dev);
  server.emit("app", handler);
  const lines = describeAddresses(host, port);
  if (database.embedded && !MARK_ADMIN_KEY) {
    lines.push(`The key to /admin is in ${join(dataDir, "admin-key")}`);
  }
  console.log(["", ...lines, "Press Ctrl-C to stop."].join("\n"));
}

/** Sets the app's environment variables, so that it needn't know which kind of database it has. */
function configureApp({ url, embedded }: OpenDatabase, dataDir: string, dev: boolean): void {
  process.env.AUTH_SECRET ??= keptSecret(dataDir, "auth-secret");
  if (embedded) {
    process.env.MARK_ADMIN_KEY ??= keptSecret(dataDir, "admin-key");
    // The embedded engine has one session, which two connections would garble.
    process.env.MARK_POOL_SIZE = "1";
    process.env.MARK_DATABASE_IS_EMBEDDED = "true";
  }
  Object.assign(process.env, {
    DATABASE_URL_POOLED: url,
    MARK_TRUST_PROXY: "true", // `withProxyChecks` sets the headers that a proxy would.
    NODE_ENV: dev ? "development" : "production",
    __NEXT_PROCESSED_ENV: "true", // Stops Next from reading a `.env` of its own.
  });
  readSettings(process.env); // Throws if a setting is wrong.
}

/** Starts Next inside this process. */
async function startNext(
  httpServer: Server,
  hostname: string,
  port: number,
  dev: boolean,
): Promise<RequestListener> {
  // After a redirect, Next fetches the new page from itself. Without this address, it would try
  // HTTPS when it is behind a proxy.
  process.env.__NEXT_PRIVATE_ORIGIN = urlOf(hostname, port);
  const { default: next } = await import("next");
  const app = next({ dir: ROOT, dev, hostname, port, httpServer });
  await app.prepare();
  return app.getRequestHandler();
}

/** On Ctrl-C or a request to stop, lets requests finish and closes the database. */
function stopOnSignal(server: Server, database: OpenDatabase): void {
  let stopping = false;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, async () => {
      if (stopping) return; // npm passes on the Ctrl-C that the terminal also sent.
      stopping = true;
      const drained = once(server.close(), "close");
      await Promise.race([drained, setTimeout(DRAIN_MS)]);
      await database.close();
      process.exit(0);
    });
  }
}
