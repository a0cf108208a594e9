import { EventEmitter } from "node:events";

// Next loads this module once for actions and again for routes, so they meet on `globalThis`.
const shared = globalThis as { markWrites?: EventEmitter };
shared.markWrites ??= new EventEmitter();

/**
 * Emits "write" when this process may have changed something that a page shows. It is only a hint
 * to read the database sooner: other processes never hear it.
 */
export const writes: EventEmitter = shared.markWrites;
