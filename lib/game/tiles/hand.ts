import { parseStoredMoves } from "../move";
import type { Hands, Tile, TileRules } from "../rules";
import { NO_TILES } from "../state";

/** The tiles that subtract. */
export const SUBTRACTING_TILES: readonly Tile[] = [1, 2, 3, 4, 5];

/** The tiles that divide. */
export const DIVIDING_TILES: readonly Tile[] = ["d2", "d3", "d4", "d5"];

/** Every tile, in the order that a hand is shown in. */
export const TILES: readonly Tile[] = [...SUBTRACTING_TILES, ...DIVIDING_TILES];

/** The fewest tiles that a hand may have. */
export const SMALLEST_HAND: number = 2;

/** The most tiles that a hand may have. */
export const LARGEST_HAND: number = 4;

/** Makes the rules for two hands, each put in order. */
export function tileRules(yours: readonly Tile[], theirs: readonly Tile[]): TileRules {
  const player = TILES.filter((tile) => yours.includes(tile));
  const opponent = TILES.filter((tile) => theirs.includes(tile));
  return { hands: { player, opponent }, last: "wins" };
}

/** Writes a hand as moves are written: `35d3` is −3, −5 and ÷3. */
export function formatHand(hand: readonly Tile[]): string {
  return hand.join("");
}

/** Writes both hands, the player's first: `35d3/4d3d5`. */
export function formatHands({ player, opponent }: Hands): string {
  return `${formatHand(player)}/${formatHand(opponent)}`;
}

/** Reads what {@link formatHands} wrote, as rules. Throws if it is unreadable. */
export function parseHands(text: string): TileRules {
  const [yours = [], theirs = []] = text.split("/").map((hand) => {
    const moves = parseStoredMoves(hand, { hands: NO_TILES, last: "wins" });
    return moves.map(({ step }) => step as Tile);
  });
  return tileRules(yours, theirs);
}
