import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { readOptions, readSettings } from "../lib/server/settings";
import { buildIfStale } from "./build";
import { keptSecret } from "./data-dir";
import { migrateDatabase, openDatabase, type OpenDatabase } from "./database";
import { describeAddresses, withProxyChecks, listen, ownHost, urlOf } from "./http";
import type { Options } from "./options";
import { ROOT } from "./setup/project.mjs";

const DRAIN_MS: number = 2000;

/** Serves the game until stopped. Whatever can be refused is tried before the slow build. */
export async function serve({ host, port: wanted, dataDir }: Options, dev: boolean): Promise<void> {
  const { MARK_TRUST_PROXY, MARK_ADMIN_KEY } = readOptions(process.env);
  const server = createServer();
  const app = once(server, "app").then(([handler]): RequestListener => handler);
  app.catch(() => {}); // `listen` reports the server's errors.
  server.on("request", withProxyChecks(app, MARK_TRUST_PROXY));
  const port = await listen(server, host, wanted);
  const database = await openDatabase(dataDir, process.env);
  await migrateDatabase(database.direct);
  stopOnSignal(server, database);
  configureApp(database, dataDir, dev);
  if (!dev) await buildIfStale();
  server.emit("app", await startNext(server, ownHost(host), port, dev));
  const lines = describeAddresses(host, port);
  if (database.embedded && !MARK_ADMIN_KEY) {
    lines.push(`The key to /admin is in ${join(dataDir, "admin-key")}`);
  }
  console.log(["", ...lines, "Press Ctrl-C to stop."].join("\n"));
}

/** Hands the app its settings. It never learns which kind of database it has. */
function configureApp({ url, embedded }: OpenDatabase, dataDir: string, dev: boolean): void {
  process.env.AUTH_SECRET ??= keptSecret(dataDir, "auth-secret");
  if (embedded) {
    process.env.MARK_ADMIN_KEY ??= keptSecret(dataDir, "admin-key");
    // The embedded engine has one session, which two connections would garble.
    process.env.MARK_POOL_SIZE = "1";
    delete process.env.DATABASE_CA_CERT;
  }
  Object.assign(process.env, {
    DATABASE_URL_POOLED: url,
    MARK_TRUST_PROXY: "true", // The front door is that proxy.
    NODE_ENV: dev ? "development" : "production",
    __NEXT_PROCESSED_ENV: "true", // Stops Next from reading a `.env` of its own.
  });
  readSettings(process.env);
}

/** Starts Next inside this process. */
async function startNext(
  httpServer: Server,
  hostname: string,
  port: number,
  dev: boolean,
): Promise<RequestListener> {
  // After a redirect Next fetches the page from itself, and behind a proxy would try HTTPS.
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
      await Promise.race([once(server.close(), "close"), setTimeout(DRAIN_MS)]);
      await database.close();
      process.exit(0);
    });
  }
}
