/** How long the player's move stands alone before the computer's follows. */
export const BEAT_MS: number = 500;

/** Holds the computer's reply back for long enough to see the player's own move. */
export function beat(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, BEAT_MS));
}

/** Waits for the next frame, so that calling the server doesn't hold up a move's paint. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve, 10));
    setTimeout(resolve, 100); // A hidden tab paints no frame.
  });
}
