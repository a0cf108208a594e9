/** One of a game's two sides. `player` is the one from whose point of view it is seen. */
export type Side = "player" | "opponent";

/** Both sides. */
export const SIDES: readonly Side[] = ["player", "opponent"];

/** Gives the side that faces this one. */
export function otherSide(side: Side): Side {
  return side === "player" ? "opponent" : "player";
}
