/**
 * Starts a stopwatch, and gives the function that reads it in milliseconds. One clock stops while
 * the device sleeps and the other can be set back, so it goes by whichever has run further.
 */
export function startStopwatch(
  clocks: (() => number)[] = [() => performance.now(), Date.now],
): () => number {
  const began = clocks.map((clock) => clock());
  let elapsed = 0;
  return () => {
    const now = clocks.map((clock) => clock());
    elapsed = Math.max(elapsed, ...now.map((time, index) => time - began[index]!));
    // A clock that has fallen behind goes on from here, so that it can't hide a later gap.
    now.forEach((time, index) => (began[index] = Math.min(began[index]!, time - elapsed + 50)));
    return elapsed;
  };
}
