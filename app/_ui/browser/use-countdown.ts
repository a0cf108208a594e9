import { useEffect, useState } from "react";

const SECOND_MS: number = 1000;

/** Counts down the whole seconds left before `until`, a time on the server's clock. */
export function useCountdown(serverNow: number, until: number): number {
  const [secondsLeft, setSecondsLeft] = useState<number | null>(null);
  useEffect(() => {
    // The device's clock may be set wrongly, so it only measures the time since the page came.
    const deadline = Date.now() + until - serverNow;
    let timer = setTimeout(tick);
    /** Shows the time left, and waits for the next whole second. */
    function tick(): void {
      const msLeft = deadline - Date.now();
      setSecondsLeft(Math.max(0, Math.ceil(msLeft / SECOND_MS)));
      if (msLeft <= 0) return;
      const untilNextSecond = msLeft % SECOND_MS || SECOND_MS;
      timer = setTimeout(tick, untilNextSecond);
    }
    return () => clearTimeout(timer);
  }, [serverNow, until]);
  return secondsLeft ?? Math.ceil((until - serverNow) / SECOND_MS);
}
