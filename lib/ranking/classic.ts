import { between, type Random } from "../game/random";
import { MARK } from "../game/rules";
import type { Result, Setup } from "./ranked-game";

/** How many games in a row the classic score looks at. */
export const STRETCH: number = 50;

/** How many unfinished classic games a player may have. */
export const MAX_UNFINISHED: number = 10;

/** Draws a classic game: a start from 1 to 100, with the player to move. */
export function classicSetup(random: Random): Setup {
  const start = [between(1, 100, random)];
  return { mode: "classic", stage: 0, day: null, rules: MARK, start, first: "player" };
}

/** Gives the most wins in any {@link STRETCH} games in a row. */
export function bestStretch(results: readonly Result[]): number {
  let wins = 0;
  let best = 0;
  results.forEach((result, index) => {
    if (result.outcome === "won") wins++;
    if (results[index - STRETCH]?.outcome === "won") wins--;
    best = Math.max(best, wins);
  });
  return best;
}
