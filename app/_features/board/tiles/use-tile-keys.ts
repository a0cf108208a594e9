import { useState } from "react";
import { useKeys } from "@/app/_ui/browser/use-keys";
import { useWords, type Translate } from "@/app/_ui/words/words";
import { isDivision } from "@/lib/game/move";
import type { Tile } from "@/lib/game/rules";
import { readSymbol, type KeySymbol } from "../keys";
import { listAlternatives } from "../words/phrases";

/**
 * Plays tiles by key: a digit subtracts, and `/` divides. If a hand has several divisions, the divisor
 * comes after it. While `hand` is null, no tile is played.
 */
export function useTileKeys(
  hand: Tile[] | null,
  onPlay: (tile: Tile) => void,
  onRemark: (text: string | null) => void,
): void {
  const words = useWords();
  const [wantsDivisor, setWantsDivisor] = useState(false);
  if (wantsDivisor && !hand) setWantsDivisor(false);

  /** Plays the tile that a key names, asks for a divisor, or shows which keys work. */
  function obey(symbol: KeySymbol): void {
    if (!hand) return;
    const divisions = hand.filter(isDivision);
    const [onlyDivision, another] = divisions;
    setWantsDivisor(symbol === "divide" && another !== undefined);
    if (typeof symbol === "number") return onPlay(wantsDivisor ? `d${symbol}` : symbol);
    if (symbol !== "divide" || !onlyDivision) return onRemark(words.t("board.tiles.keys"));
    if (!another) return onPlay(onlyDivision);
    const divisors = listAlternatives(
      words,
      divisions.map((tile) => String(tile).slice(1)),
    );
    onRemark(words.t("board.tiles.whichDivisor", { divisors }));
  }

  useKeys(readSymbol, obey);
}

/** Gives the keys to show on one of a hand's tiles. */
export function keysFor(t: Translate, hand: Tile[], tile: Tile): string {
  if (!isDivision(tile)) return String(tile);
  const divisor = hand.filter(isDivision).length > 1 ? tile.slice(1) : "";
  return t("board.rules.divisionKey") + divisor;
}
