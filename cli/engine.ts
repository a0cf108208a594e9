import { PGlite, protocol } from "@electric-sql/pglite";
import { causeOf } from "../lib/server/errors";
import { OperatorError } from "../lib/server/operator-error";
import { FLUSH_COMMITS, FlushingFiles } from "./engine-files";

/** How many queries the engine answers between one VACUUM and CHECKPOINT and the next. */
export const TIDY_EVERY: number = 2000;

// A checkpoint deletes the log beyond this size, which is the least that Postgres allows.
const SMALL_LOG: string[] = ["-c", "max_wal_size=32MB", "-c", "min_wal_size=32MB"];

// The messages that end a query: a simple Query, and the Sync after a query with parameters.
const QUERY_ENDS: number[] = ["Q", "S"].map((type) => type.charCodeAt(0));

/** PGlite, doing the upkeep that a Postgres server leaves to its background processes. */
class Engine extends PGlite {
  private queries: number = 0;

  /**
   * Handles a protocol message, and runs VACUUM and CHECKPOINT after every `TIDY_EVERY` queries. A
   * timer can't be used for that, since it could fire between the messages of one query.
   */
  override async execProtocolRawStream(
    ...args: Parameters<PGlite["execProtocolRawStream"]>
  ): Promise<void> {
    await super.execProtocolRawStream(...args);
    const [message] = args;
    if (!endsQuery(message)) return;
    this.queries++;
    if (this.queries < TIDY_EVERY || this.isInTransaction()) return;
    this.queries = 0;
    await this.tidy();
  }

  /** Reclaims the space of dead rows and of the old log. */
  private async tidy(): Promise<void> {
    // `exec` can't be used here: it would wait for the lock that the socket server is holding.
    for (const sql of ["VACUUM", "CHECKPOINT"]) {
      await this.execProtocol(protocol.serialize.query(sql), { throwOnError: false });
    }
  }
}

/** Says whether a message is the last of its query. A message's first byte gives its type. */
function endsQuery(message: Uint8Array): boolean {
  return QUERY_ENDS.some((type) => type === message[0]);
}

/** Opens or creates a database, or says why it can't. A later disk failure ends the process. */
export async function openEngine(folder: string): Promise<PGlite> {
  let failure: string | undefined;
  let running = false;
  const engine = new Engine({
    fs: new FlushingFiles(folder),
    startParams: [...PGlite.defaultStartParams, ...SMALL_LOG, ...FLUSH_COMMITS],
    onStderr: (line) => {
      failure ??= failureIn(line);
      if (failure && running) halt(`The database in ${folder} stopped: ${failure}`);
      return false;
    },
  });
  await engine.waitReady.catch((error: unknown) => {
    const reason = failure ?? withAdvice(causeOf(error));
    throw new OperatorError(`Can't open the database in ${folder}: ${reason}`);
  });
  running = true;
  return engine;
}

/** Picks out of Postgres's log a failure that the engine can't go on from. */
export function failureIn(line: string): string | undefined {
  const match = /^\d[^[]+\[\d+\] (PANIC|FATAL|ERROR): +(.*)/.exec(line);
  if (!match) return undefined;
  const [, level, message = ""] = match;
  // An ERROR fails only its own query, unless it is that the disk is full.
  const diskFull = /^could not .*: No space left on device$/.test(message);
  if (level === "ERROR" && !diskFull) return undefined;
  return withAdvice(message);
}

/** Adds advice for the operator to an error message. */
function withAdvice(cause: string): string {
  // While it creates the files, PGlite throws a bare number: 51 is WebAssembly's ENOSPC.
  return /No space left|errno: 51\b/.test(cause)
    ? "the disk is full. Free some space, and start again."
    : `${cause}. If its files are damaged, restore a backup into a new --data-dir.`;
}

/** Exits at once. If it were left to run, a failed engine would loop and block even Ctrl-C. */
function halt(message: string): never {
  process.stderr.write(`Error: ${message}\n`);
  process.exit(1);
}
