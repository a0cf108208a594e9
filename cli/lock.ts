import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { closeSync, constants, openSync, realpathSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { OperatorError } from "../lib/server/operator-error";

// The flag by which macOS and the BSDs lock a file as they open it. Node has no name for it.
const O_EXLOCK: number = 0x20;

// What the `flock` program exits with when someone else has the lock.
const FLOCK_TAKEN: number = 1;

/**
 * Locks a folder for this process, and returns the function that unlocks it. The kernel frees the
 * lock when the process dies, so a crash can't leave a stale one.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  try {
    if (process.platform === "linux") return await holdOnLinux(folder);
    return process.platform === "win32" ? await holdName(folder) : holdFile(folder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EAGAIN") throw error;
    throw alreadyRunning(folder);
  }
}

/** Builds the error for a folder that another process has locked. */
function alreadyRunning(folder: string): OperatorError {
  return new OperatorError(`MARK is already running on the data in ${folder}. Stop it first.`);
}

/**
 * Takes two locks: an abstract socket named after the folder, which needs no other program, and
 * `flock` on a file in it, which other containers and machines that share the folder can see.
 */
async function holdOnLinux(folder: string): Promise<() => void> {
  const releaseName = await holdName(folder);
  const file = openSync(join(folder, "lock"), "a", 0o600);

  /** Gives up both locks. */
  function release(): void {
    closeSync(file);
    releaseName();
  }

  // Node has no `flock`. The program locks its descriptor 3, which is our open file, so the lock
  // outlasts the program.
  const { status } = spawnSync("flock", ["-n", "3"], {
    stdio: ["ignore", "ignore", "ignore", file],
  });
  if (status !== FLOCK_TAKEN) return release;
  release();
  throw alreadyRunning(folder);
}

/** Listens on an abstract socket (Linux) or a pipe (Windows) named after the folder. */
async function holdName(folder: string): Promise<() => void> {
  const hash = createHash("sha256").update(realpathSync.native(folder)).digest("hex");
  const name = `mark-${hash}`;
  const address = process.platform === "linux" ? `\0${name}` : `\\\\.\\pipe\\${name}`;
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(address), "listening");
  return () => server.close();
}

/** Opens a file in the folder with an exclusive lock. */
function holdFile(folder: string): () => void {
  const flags = constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK;
  const file = openSync(join(folder, "lock"), flags, 0o600);
  return () => closeSync(file);
}
