import { useEffect, useState } from "react";

/** A script that a page can start without: its exports once they have come, or why they haven't. */
export type LaterScript<Exports> = Exports | "loading" | "failed";

const RETRY_MS: number = 3000;

/**
 * Loads a script once it is wanted, and tries again for as long as that fails. `React.lazy` would
 * throw instead, and take the game off the screen. `load` must be the same function every time.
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
