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
    return ["linux", "win32"].includes(process.platform)
      ? await holdName(folder)
      : holdFile(folder);
  } catch (error) {
    if (!["EADDRINUSE", "EAGAIN"].includes((error as NodeJS.ErrnoException).code ?? "")) {
      throw error;
    }
    throw new OperatorError(`MARK is already running on the data in ${folder}. Stop it first.`);
  }
}

/** Listens on an abstract socket (Linux) or a pipe (Windows) named after the folder. */
async function holdName(folder: string): Promise<() => void> {
  const name = `mark-${createHash("sha256").update(realpathSync.native(folder)).digest("hex")}`;
  const server = createServer((socket) => socket.destroy()).unref();
  await once(
    server.listen(process.platform === "linux" ? `\0${name}` : `\\\\.\\pipe\\${name}`),
    "listening",
  );
  return () => server.close();
}

/** Opens a file in the folder with an exclusive lock. */
function holdFile(folder: string): () => void {
  const file = openSync(
    join(folder, "lock"),
    constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK,
    0o600,
  );
  return () => closeSync(file);
}
