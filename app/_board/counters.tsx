import type { ReactNode } from "react";
import type { Ply } from "@/lib/game/game";
import type { Rules } from "@/lib/game/rules";
import { range } from "@/lib/range";
import { arrange, type Box, type Spot, type Taking } from "./arrange";
import { SIDE_COLOURS } from "./seats";

/** A heap's size, the last move if it was made on this heap, and the room to draw in. */
type Props = { size: number; last?: Ply; rules: Rules; box: Box; className?: string };

const MAX_COUNTERS: number = 120;
/** In the order of drawing. Each is also a class in board.css. */
const FATES: Spot["fate"][] = ["taken", "dropped", "kept"];
/** The space on each side of a piece of a bar. */
const BAR_PADDING: number = 2;
/** The width of the piece of a bar that stands for a subtraction or a remainder. */
const SLIVER_WIDTH: number = 4;

/**
 * A heap as counters, or as a bar if there are too many. The counters that the last move took are
 * still drawn, as outlines.
 */
export function Counters({ size, last, rules, box, className }: Props): ReactNode {
  const from = last?.from[last.move.heap] ?? size;
  const shares = last?.move.step === "divide" ? rules.divide : 1;
  const taking = { from, to: size, shares };
  const animation = shares > 1 ? "divided" : "subtracted";
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${box.width} ${box.height}`}
      className={`counters ${last ? SIDE_COLOURS[last.side] : ""} ${className}`}
    >
      {/* A new key restarts the animation after each move. */}
      <g key={`${from} ${size}`} className={last ? animation : ""}>
        {from > MAX_COUNTERS ? (
          <Bar taking={taking} box={box} />
        ) : (
          <Discs spots={arrange(taking, box)} />
        )}
      </g>
    </svg>
  );
}

/** The counters, as one path for each fate. An element for each would be slow on a phone. */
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

/**
 * A large heap as a bar, which is thicker for a larger heap. A division cuts it into shares. What
 * was subtracted, or a division's remainder, is a sliver at its end.
 */
function Bar({ taking, box }: { taking: Taking; box: Box }): ReactNode {
  const { from, to, shares } = taking;
  const divided = shares > 1;
  const hasSliver = divided ? from % shares > 0 : to < from;
  const sliverRoom = hasSliver ? SLIVER_WIDTH + 2 * BAR_PADDING : 0;
  const shareRoom = (box.width - sliverRoom) / shares;
  const height = Math.round(8 + 0.8 * Math.sqrt(from));
  const shape = { y: (box.height - height) / 2, height, rx: 4 };
  return (
    <>
      {range(0, shares - 1).map((share) => (
        <rect
          key={share}
          {...shape}
          x={share * shareRoom + BAR_PADDING}
          width={shareRoom - 2 * BAR_PADDING}
          className={share === 0 ? "kept" : "taken"}
        />
      ))}
      {hasSliver && (
        <rect
          {...shape}
          x={box.width - SLIVER_WIDTH - BAR_PADDING}
          width={SLIVER_WIDTH}
          className={divided ? "dropped" : "taken"}
        />
      )}
    </>
  );
}
