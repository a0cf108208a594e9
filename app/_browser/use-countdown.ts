import { useEffect, useState } from "react";

/** Follows the whole seconds left until a moment, by the server's clock. Null until hydration. */
export function useCountdown(serverNow: number, until: number): number | null {
  const [secondsLeft, setSecondsLeft] = useState<number | null>(null);
  useEffect(() => {
    // The device's clock may be set wrongly, so it only measures the time since the page came.
    const deadline = Date.now() + until - serverNow;
    let timer = setTimeout(tick);
    /** Shows the time left, and waits for the next whole second. */
    function tick(): void {
      const left = deadline - Date.now();
      setSecondsLeft(Math.max(0, Math.ceil(left / 1000)));
      if (left > 0) timer = setTimeout(tick, left % 1000 || 1000);
    }
    return () => clearTimeout(timer);
  }, [serverNow, until]);
  return secondsLeft;
}
