import type { CSSProperties, ReactNode } from "react";
import { range } from "@/lib/range";

const PIECES: number = 28;
/** Turning each piece by the golden angle from the last spreads them evenly with no randomness. */
const GOLDEN_ANGLE_DEG: number = 137.5;
const MIN_REACH_PX: number = 60;
const REACH_STEP_PX: number = 5;

/** A brief burst of counters. */
export function Confetti(): ReactNode {
  return (
    <div aria-hidden className="confetti">
      {range(1, PIECES).map((piece) => (
        <i key={piece} style={flightOf(piece)} />
      ))}
    </div>
  );
}

/** Gives a piece's direction and distance, as the variables that board.css animates it by. */
function flightOf(piece: number): CSSProperties {
  return {
    "--turn": `${piece * GOLDEN_ANGLE_DEG}deg`,
    "--reach": `${MIN_REACH_PX + piece * REACH_STEP_PX}px`,
  } as CSSProperties;
}
