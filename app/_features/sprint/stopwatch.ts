/** How far one clock may lag behind the other before it is corrected. They always differ a little. */
const MAX_LAG_MS: number = 50;

/**
 * Starts a stopwatch, and gives the function that reads it in milliseconds. Neither of the
 * browser's clocks is enough alone: `performance.now` stops while the device sleeps, and `Date.now`
 * can be set back. So the stopwatch goes by whichever has run further.
 */
export function startStopwatch(
  clocks: (() => number)[] = [() => performance.now(), Date.now],
): () => number {
  const timers = clocks.map((read) => ({ read, began: read() }));
  let elapsed = 0;
  return () => {
    const readings = timers.map((timer) => ({ timer, now: timer.read() }));
    for (const { timer, now } of readings) {
      elapsed = Math.max(elapsed, now - timer.began);
    }
    // A clock that has fallen behind is caught up, so that it counts if the other one stops later.
    for (const { timer, now } of readings) {
      timer.began = Math.min(timer.began, now - elapsed + MAX_LAG_MS);
    }
    return elapsed;
  };
}
