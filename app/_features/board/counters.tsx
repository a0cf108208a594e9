import type { ReactNode } from "react";
import type { Ply } from "@/lib/game/game";
import type { Position } from "@/lib/game/move";
import type { FixedRules } from "@/lib/game/rules";
import { itemAt } from "@/lib/lists";
import { arrange, type Box, type Spot, type Taking } from "./arrange";
import { ScaledBar, ZoomedBar } from "./bars";
import { SIDE_COLOURS } from "./seats";

/** A position, which of its heaps to draw, the last move, and the room to draw in. */
type Props = {
  position: Position;
  heap?: number;
  last?: Ply;
  rules: FixedRules;
  box: Box;
  className?: string;
};

const MAX_COUNTERS: number = 120;
/** What a move can do to a counter, in painting order. Each is also a class in board.css. */
const FATES: Spot["fate"][] = ["taken", "dropped", "kept"];

/**
 * A heap as counters or, if any heap has too many, as a bar. What the last move took is still drawn,
 * in outline.
 */
export function Counters({ position, heap = 0, last, rules, box, className }: Props): ReactNode {
  const all = position.map((size, index) => takingOf(size, index, rules, last));
  const taking = itemAt(all, heap);
  const largest = Math.max(...all.map(({ from }) => from));
  const hasBars = largest > MAX_COUNTERS;
  const animation = taking.shares > 1 ? "divided" : "subtracted";
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${box.width} ${box.height}`}
      className={`counters ${last ? SIDE_COLOURS[last.side] : ""} ${className}`}
    >
      {/* A new key restarts the animation after each move. */}
      <g key={`${taking.from} ${taking.to}`} className={taking.from > taking.to ? animation : ""}>
        {!hasBars && <Discs spots={arrange(taking, box, all)} />}
        {hasBars && all.length === 1 && <ZoomedBar taking={taking} rules={rules} box={box} />}
        {hasBars && all.length > 1 && (
          <ScaledBar taking={taking} rules={rules} box={box} largest={largest} />
        )}
      </g>
    </svg>
  );
}

/** Says what the last move took from one heap, which may be nothing. */
function takingOf(size: number, heap: number, rules: FixedRules, last?: Ply): Taking {
  if (last?.move.heap !== heap) return { from: size, to: size, shares: 1 };
  const shares = last.move.step === "divide" ? rules.divide : 1;
  return { from: itemAt(last.from, heap), to: size, shares };
}

/**
 * The counters, as one SVG path each for taken, dropped and kept. An element for every counter
 * would be slow on a phone.
 */
function Discs({ spots }: { spots: Spot[] }): ReactNode {
  return FATES.map((fate) => {
    const circles = spots.filter((spot) => spot.fate === fate).map(circlePath);
    return <path key={fate} className={fate} d={circles.join("")} />;
  });
}

/** Writes a counter's circle as two half circles in SVG's path syntax. */
function circlePath({ x, y, size }: Spot): string {
  // The radius is 41% of the counter's room, to one decimal place.
  const radius = Math.round(size * 4.1) / 10;
  const start = `M${(x - radius).toFixed(1)} ${y.toFixed(1)}`;
  const arc = `a${radius} ${radius} 0 0 0`;
  return `${start}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;
}
