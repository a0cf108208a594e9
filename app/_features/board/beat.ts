/** How long the player's move is shown before the computer's reply appears. */
export const BEAT_MS: number = 500;

/** How long a frame is given to reach the screen once the browser has begun to draw it. */
const PAINT_MS: number = 10;
/** The longest wait for a frame. A hidden tab never draws one. */
const MAX_FRAME_WAIT_MS: number = 100;

/** Holds the computer's move back for long enough to see the player's own move. */
export function beat(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, BEAT_MS));
}

/** Waits for the next frame, so that calling the server doesn't hold up a move's paint. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve, PAINT_MS));
    setTimeout(resolve, MAX_FRAME_WAIT_MS);
  });
}
