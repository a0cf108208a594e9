import { useEffect, useEffectEvent, useState } from "react";

/** What a page says once it has stopped asking. */
export const PAUSED: string =
  "Nothing has happened for a while, so this page has stopped checking. Touch it to carry on.";

const PATIENCE_MS: number = 8000;

/** Gives the wait between polls for someone who has been idle so long, or null to stop. A steady pace is kept up for longer. */
export function pollDelay(idleMs: number, steadyMs?: number): number | null {
  if (steadyMs) return idleMs < 600_000 ? steadyMs : null;
  if (idleMs >= 300_000) return null;
  return idleMs < 120_000 ? 1000 : 4000;
}

/**
 * Asks an address for news while the tab is in view, one request at a time, and hands on any answer
 * but "nothing new" or a fault. With no address it rests. Says whether it has stopped for idleness.
 */
export function usePoll(
  address: string | null,
  onNews: (answer: Response) => Promise<void>,
  steadyMs?: number,
): boolean {
  const [pausedAt, setPausedAt] = useState<string | null>(null);
  const hear = useEffectEvent(onNews);
  useEffect(() => {
    if (!address) return;
    const leaving = new AbortController();
    let activeAt = Date.now();
    let resting = false;
    let timer = setTimeout(poll, 1000);

    /** Asks once, and sets the next time. */
    async function poll(): Promise<void> {
      const began = Date.now();
      const delay = pollDelay(began - activeAt, steadyMs);
      resting = document.hidden || delay === null;
      if (delay === null) return setPausedAt(address);
      if (resting || !address) return setPausedAt(null);
      try {
        const answer = await fetch(address, { signal: AbortSignal.timeout(PATIENCE_MS) });
        if (!leaving.signal.aborted && [200, 404].includes(answer.status)) await hear(answer);
      } catch {
        // The next poll will ask again.
      }
      if (!leaving.signal.aborted) {
        timer = setTimeout(poll, Math.min(delay, began + delay - Date.now()));
      }
    }

    /** Counts the player as present, and starts again if need be. */
    function wake(): void {
      activeAt = Date.now();
      setPausedAt(null);
      if (resting) void poll();
    }

    for (const event of ["pointerdown", "pointermove", "keydown", "visibilitychange"]) {
      document.addEventListener(event, wake, leaving);
    }
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [address, steadyMs]);
  return address !== null && pausedAt === address;
}
