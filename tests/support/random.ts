/** Repeatable draws, from the Lehmer generator. */
export function seeded(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor((state / 2_147_483_647) * bound);
  };
}

/** Draws exactly these numbers, and fails if asked for more. */
export function scripted(...draws) {
  return () => {
    if (draws.length === 0) throw new Error("An unexpected draw.");
    return draws.shift();
  };
}
