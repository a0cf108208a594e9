import { createHash } from "node:crypto";
import { once } from "node:events";
import { closeSync, constants, openSync, realpathSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { OperatorError } from "../lib/server/operator-error";

// The flag by which macOS and the BSDs lock a file as they open it. Node has no name for it.
const O_EXLOCK: number = 0x20;

/**
 * Takes a folder for this process, and returns the way to give it up. The lock is one that the
 * kernel frees when its holder dies, so a crash can't leave it behind.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  try {
    if (process.platform === "linux" || process.platform === "win32") return await holdName(folder);
    return holdFile(folder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EAGAIN") throw error;
    throw new OperatorError(`MARK is already running on the data in ${folder}. Stop it first.`);
  }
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
