import type { ReactNode } from "react";
import type { Ply } from "@/lib/game/game";
import type { Rules } from "@/lib/game/rules";
import { range } from "@/lib/range";
import { arrange, type Box, type Spot, type Taking } from "./arrange";
import { SIDE_COLOURS } from "./seats";

/** A heap's size, the move that left it so if it was the last, and the room to draw in. */
type Props = { size: number; last?: Ply; rules: Rules; box: Box; className?: string };

const MAX_COUNTERS: number = 120;

/** A heap as counters, or as a bar if there are too many. What the last move took stays as outlines. */
export function Counters({ size, last, rules, box, className }: Props): ReactNode {
  const from = last?.from[last.move.heap] ?? size;
  const taking = { from, to: size, shares: last?.move.step === "divide" ? rules.divide : 1 };
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${box.width} ${box.height}`}
      className={`counters ${last ? SIDE_COLOURS[last.side] : ""} ${className}`}
    >
      <g
        key={`${from} ${size}`}
        className={last ? (taking.shares > 1 ? "divided" : "subtracted") : ""}
      >
        {from > MAX_COUNTERS ? (
          <Bar taking={taking} box={box} />
        ) : (
          <Discs spots={arrange(taking, box)} />
        )}
      </g>
    </svg>
  );
}

/** The counters, as one shape for each fate: a hundred elements would take a slow phone too long. */
function Discs({ spots }: { spots: Spot[] }): ReactNode {
  return ["taken", "dropped", "kept"].map((fate) => (
    <path
      key={fate}
      className={fate}
      d={spots
        .filter((spot) => spot.fate === fate)
        .map(outline)
        .join("")}
    />
  ));
}

/** Writes a counter's circle as part of a path. */
function outline({ x, y, size }: Spot): string {
  const r = Math.round(size * 4.1) / 10;
  return `M${(x - r).toFixed(1)} ${y.toFixed(1)}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
}

/** A large heap: a bar, thicker for more, cut into its shares, or with a sliver off its end. */
function Bar({ taking: { from, to, shares }, box }: { taking: Taking; box: Box }): ReactNode {
  const sliver = shares === 1 ? to < from : from % shares > 0;
  const width = (box.width - (sliver ? 8 : 0)) / shares;
  const height = Math.round(8 + 0.8 * Math.sqrt(from));
  const shape = { y: (box.height - height) / 2, height, rx: 4 };
  return (
    <>
      {range(0, shares - 1).map((share) => (
        <rect
          key={share}
          {...shape}
          x={share * width + 2}
          width={width - 4}
          className={share === 0 ? "kept" : "taken"}
        />
      ))}
      {sliver && (
        <rect
          {...shape}
          x={box.width - 6}
          width={4}
          className={shares === 1 ? "taken" : "dropped"}
        />
      )}
    </>
  );
}
