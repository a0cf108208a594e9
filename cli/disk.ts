import fs from "node:fs";
import { dirname, join } from "node:path";

/** Atomically writes a small file that only its owner may read. */
export function writePrivateFile(file: string, text: string): void {
  const draft = `${file}.new`;
  fs.writeFileSync(draft, text, { mode: 0o600 });
  putInPlace(draft, file);
}

/**
 * Flushes a finished file or folder and renames it into place, so that a power cut leaves either
 * the whole new one or the old one.
 */
export function putInPlace(draft: string, path: string): void {
  flushTree(draft);
  fs.renameSync(draft, path);
  flushPath(dirname(path));
}

/** Waits until a file, or a folder's list of names, is on the disk. */
export function flushPath(path: string): void {
  // Windows flushes a file only if it is open for writing.
  const descriptor = fs.openSync(path, fs.statSync(path).isDirectory() ? "r" : "r+");
  try {
    flushDescriptor(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Like {@link flushPath}, for a file or folder that is open. */
export function flushDescriptor(descriptor: number): void {
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    // Windows, and some network drives, can't flush a folder. Postgres goes on in that case too.
    const isUnsupported = /^(EPERM|EINVAL|EBADF)$/.test(`${(error as NodeJS.ErrnoException).code}`);
    if (!isUnsupported || !fs.fstatSync(descriptor).isDirectory()) throw error;
  }
}

/** Flushes a file, or a folder with everything in it. */
function flushTree(path: string): void {
  if (fs.statSync(path).isDirectory()) {
    for (const name of fs.readdirSync(path)) flushTree(join(path, name));
  }
  flushPath(path);
}
