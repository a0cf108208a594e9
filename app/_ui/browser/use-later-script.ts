import { useEffect, useState } from "react";

/** A lazily imported module: its exports once it has loaded, and until then its status. */
export type LaterScript<Exports> = Exports | "loading" | "failed";

const RETRY_MS: number = 3000;

/**
 * Imports a module once `wanted` is true, and retries until that succeeds. `React.lazy` would throw
 * on a failure, and take the game off the screen. `load` must be the same function on every render.
 */
export function useLaterScript<Exports extends object>(
  load: () => Promise<Exports>,
  wanted: boolean = true,
): LaterScript<Exports> {
  const [script, setScript] = useState<LaterScript<Exports>>("loading");
  useEffect(() => {
    if (!wanted) return;
    const stopped = new AbortController();

    /** Makes one attempt, and arranges the next if it fails. */
    async function attempt(): Promise<void> {
      if (stopped.signal.aborted) return;
      const exports = await load().catch(() => null);
      setScript(exports ?? "failed");
      if (!exports) setTimeout(attempt, RETRY_MS);
    }

    void attempt();
    return () => stopped.abort();
  }, [load, wanted]);
  return script;
}
