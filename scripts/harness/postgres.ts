import { execFileSync, type SpawnOptions } from "node:child_process";
import { chownSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "../../cli/setup/project.mjs";
import { freePort, scratchFolder, start, type Program } from "./processes";
import { withPort } from "./proxy";

/** A Postgres server of our own, which can be stopped abruptly and started again. */
export type Postgres = {
  url: string;
  log: () => string;
  crash: () => Promise<unknown>;
  restart: () => Promise<void>;
  stop: () => Promise<unknown>;
};

const DEBIAN_VERSIONS: string = "/usr/lib/postgresql";

/** Starts a private Postgres server on loopback, on the data in `folder` if there is any. */
export async function startPostgres(
  folder: string = scratchFolder(),
  settings: string[] = [],
): Promise<Postgres> {
  const options = unprivileged(folder);
  const data = join(folder, "data");
  if (!existsSync(data)) {
    const args = ["-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale"];
    await run("initdb", findProgram("initdb"), args, options);
  }
  const port = await freePort();
  const flags = [
    `port=${port}`,
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
    ...settings,
  ];
  let server: Program;
  let earlierLogs = "";

  /** Starts the server process and waits until it takes connections. */
  async function restart(): Promise<void> {
    const args = ["-D", data, ...flags.flatMap((flag) => ["-c", flag])];
    server = start(findProgram("postgres"), args, { ...options, killSignal: "SIGQUIT" });
    await server.waitFor(/ready to accept connections/);
  }

  /** Stops the server with no checkpoint, so that it has to recover when it starts again. */
  async function crash(): Promise<void> {
    await server.stop("SIGQUIT");
    earlierLogs += server.output();
  }

  await restart();
  const url = `postgresql://postgres@127.0.0.1:${port}/postgres`;
  return {
    url,
    restart,
    log: () => earlierLogs + server.output(),
    crash,
    stop: () => server.stop("SIGINT"),
  };
}

/** Puts PgBouncer, in transaction mode, in front of a database, and gives its address. */
export async function startPgBouncer(directUrl: string): Promise<string> {
  const folder = scratchFolder();
  const port = await freePort();
  const config = `
[databases]
* = host=127.0.0.1 port=${new URL(directUrl).port} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3`;
  writeFileSync(join(folder, "pgbouncer.ini"), config);
  const pooler = start(findProgram("pgbouncer"), ["pgbouncer.ini"], unprivileged(folder));
  await pooler.waitFor(/process up/);
  return withPort(directUrl, port);
}

/** Finds a server program on the PATH, or where Debian keeps it. */
function findProgram(name: string): string {
  const debian = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS).reverse() : [];
  const folders = [
    ...(process.env.PATH ?? "").split(delimiter),
    "/usr/sbin",
    ...debian.map((version) => join(DEBIAN_VERSIONS, version, "bin")),
  ];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found) {
    throw new Error(`This needs ${name}. On Debian: apt-get install postgresql pgbouncer`);
  }
  return found;
}

/** Gives the options to spawn Postgres or PgBouncer in a folder. Both refuse to run as root. */
function unprivileged(folder: string): SpawnOptions {
  const options = { cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  if (process.getuid?.() !== 0) return options;
  const uid = Number(execFileSync("id", ["-u", "nobody"]));
  const gid = Number(execFileSync("id", ["-g", "nobody"]));
  chownSync(folder, uid, gid);
  return { ...options, uid, gid };
}
