import type { ReactNode } from "react";
import { replay, type Game, type Side } from "@/lib/game/game";
import { totalOf } from "@/lib/game/move";
import { SIDE_COLOURS } from "../seats";

/** A game to draw, and a symbol to put on each of its moves. */
type Props = { game: Game; symbols: string[] };

/** One position on the picture. The start has no side. */
type Point = { x: number; y: number; total: number; side?: Side };

const WIDTH: number = 360;
const HEIGHT: number = 170;
const MARGIN: number = 22;
const MIN_COLUMNS: number = 8;
const DIGIT_WIDTH: number = 8;

/** A picture of the number's fall. The player's moves are circles, the opponent's squares. */
export function Trace({ game, symbols }: Props): ReactNode {
  const points = plot(game);
  const labelWidth = (String(points[0]!.total).length + 0.5) * DIGIT_WIDTH;
  const every = Math.ceil((points.length * labelWidth) / WIDTH);
  const radius = 8 / Math.sqrt(Math.ceil(points.length / 18));
  return (
    <svg
      role="img"
      aria-label={`The number's fall: ${points.map(({ total }) => total).join(", ")}`}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      className="w-full"
    >
      <path
        d={`M0 ${HEIGHT - MARGIN / 2}H${WIDTH}`}
        strokeDasharray="2 5"
        className="stroke-muted"
      />
      {game.start.length > 1 && (
        <text x={WIDTH} y={12} fontSize={12} textAnchor="end" className="fill-muted">
          All heaps together
        </text>
      )}
      <g key={points.length} textAnchor="middle" className="font-bold">
        <polyline
          points={points.map(({ x, y }) => `${x},${y}`).join(" ")}
          className="fill-none stroke-muted/50 stroke-2"
        />
        {points.map(({ x, y, total, side }, index) => (
          <g
            key={index}
            transform={`translate(${x} ${y})`}
            className={`fill-current ${side ? SIDE_COLOURS[side] : "text-muted"}`}
          >
            <rect
              x={-radius}
              y={-radius}
              width={2 * radius}
              height={2 * radius}
              rx={side === "opponent" ? 1.5 : radius}
            />
            {index % every === 0 && (
              <text x={3} y={-radius - 4} fontSize={12}>
                {total}
              </text>
            )}
            <text y={radius / 2} fontSize={1.4 * radius} className="fill-paper">
              {symbols[index - 1]}
            </text>
          </g>
        ))}
      </g>
    </svg>
  );
}

/** Places each position: across by move, and down on a square-root scale that spreads out the end. */
function plot(game: Game): Point[] {
  const top = totalOf(game.start);
  const stops = [
    { total: top },
    ...replay(game).map(({ to, side }) => ({ total: totalOf(to), side })),
  ];
  const across = (WIDTH - 2 * MARGIN) / Math.max(MIN_COLUMNS, stops.length - 1);
  return stops.map((stop, index) => ({
    ...stop,
    x: Math.round(MARGIN + index * across),
    y: Math.round(MARGIN + (HEIGHT - 1.5 * MARGIN) * (1 - Math.sqrt(stop.total / top))),
  }));
}
