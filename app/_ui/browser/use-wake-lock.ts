import { useEffect } from "react";

/**
 * Keeps the display awake while the page is visible. The Wake Lock API is missing over plain HTTP,
 * and then this does nothing.
 */
export function useWakeLock(): void {
  useEffect(() => {
    if (!("wakeLock" in navigator)) return;
    const leaving = new AbortController();

    /** Asks for a lock. The browser takes it back whenever the tab is hidden. */
    async function hold(): Promise<void> {
      if (document.hidden) return;
      // A browser may refuse, on a low battery for one, and then the display sleeps as usual.
      const lock = await navigator.wakeLock.request("screen").catch(() => null);
      if (leaving.signal.aborted) await lock?.release();
      else leaving.signal.addEventListener("abort", () => lock?.release());
    }

    void hold();
    document.addEventListener("visibilitychange", hold, { signal: leaving.signal });
    return () => leaving.abort();
  }, []);
}
