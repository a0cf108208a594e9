import { asciiDigits } from "../digits";
import type { Tile } from "../game/rules";
import { LARGEST_HAND, SMALLEST_HAND, TILES } from "../game/tiles/hand";
import { fail } from "./problem";

// A sign takes every digit after it, so "-12" is one tile. In a link's notation each digit is a tile.
const TYPED_TILE: RegExp = /[-−–÷/:]\s*\d+|d?\d/g;
const SEPARATORS: RegExp = /^[\s,;،、]*$/;

/** Reads a hand as a link writes it, `35d3`, or as people do: "−3, −5, ÷3". Throws a `BadLink`. */
export function parseTypedHand(typed: string): Tile[] {
  const text = asciiDigits(typed);
  if (!SEPARATORS.test(text.replace(TYPED_TILE, ""))) fail({ kind: "unreadable-hand", text });
  const hand: Tile[] = [];
  for (const [piece] of text.matchAll(TYPED_TILE)) {
    const written = piece.replace(/^[÷/:]/, "d").replace(/[^d\d]/g, "");
    const tile = TILES.find((each) => String(each) === written);
    if (!tile) fail({ kind: "no-such-tile", text: piece });
    if (hand.includes(tile)) fail({ kind: "tile-twice", text: piece });
    hand.push(tile);
  }
  const tiles = hand.length;
  if (tiles < SMALLEST_HAND || tiles > LARGEST_HAND) fail({ kind: "hand-size", tiles });
  return hand;
}
