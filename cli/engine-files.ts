import type { PGlite } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { flushDescriptor } from "./disk";

/** The options from which PGlite makes its WebAssembly module. */
type ModuleOptions = Parameters<NodeFS["init"]>[1];

/** The part of Emscripten's file layer that is added to here. `nfd` is Node's file descriptor. */
type FileLayer = {
  stream_ops: { fsync?: (stream: { nfd: number }) => void };
  tryFSOperation: (operation: () => void) => void;
};

/**
 * The settings under which Postgres flushes its log before it confirms a commit. The method must be
 * `fsync`, because Emscripten's `fdatasync`, the default, does nothing.
 */
export const FLUSH_COMMITS: string[] = ["-c", "fsync=on", "-c", "wal_sync_method=fsync"];

/** PGlite's files on disk. In PGlite's own version, `fsync` reports success and flushes nothing. */
export class FlushingFiles extends NodeFS {
  /** Mounts the folder as PGlite does, and supplies the missing operation. */
  override async init(engine: PGlite, options: ModuleOptions): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(engine, options);
    const preRun = [...(emscriptenOpts.preRun ?? []), addFsync];
    return { emscriptenOpts: { ...emscriptenOpts, preRun } };
  }
}

/** Makes a module's `fsync` reach the disk. */
function addFsync(wasmModule: object): void {
  const { NODEFS: files } = wasmModule as { NODEFS: FileLayer };
  // `tryFSOperation` turns Node's error into the error number that Postgres expects.
  files.stream_ops.fsync = ({ nfd }) => files.tryFSOperation(() => flushDescriptor(nfd));
}
