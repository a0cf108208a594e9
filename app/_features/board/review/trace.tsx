import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { replay, type Game } from "@/lib/game/game";
import { totalOf } from "@/lib/game/move";
import type { Side } from "@/lib/game/side";
import { SIDE_COLOURS } from "../seats";
import { describePosition } from "../words/phrases";

/** A game to draw, the picture's height, a symbol for each move, and how many moves precede the position to ring. */
type Props = { game: Game; height?: number; symbols?: string[]; ringed?: number | null };

/** One position on the picture, and the side whose move led to it. The start has none. */
type Point = { x: number; y: number; total: number; side?: Side };

const WIDTH: number = 360;
const MARGIN: number = 26;
const MIN_COLUMNS: number = 5;
const FONT_SIZE: number = 14;
const DIGIT_WIDTH: number = 9;
const MAX_RADIUS: number = 8;
/** How many markers of the largest size fit across the picture. With more, they all shrink. */
const MAX_LARGE_MARKERS: number = 18;

/**
 * A line chart of the total after each move. The player's moves are circles, and the opponent's are
 * squares.
 */
export function Trace({ game, height = 170, symbols = [], ringed }: Props): ReactNode {
  const t = useTranslations();
  const points = plot(game, height);
  // The start has the longest label. Labels are skipped evenly until the rest have room.
  const labelWidth = (String(totalOf(game.start)).length + 0.5) * DIGIT_WIDTH;
  const labelEvery = Math.ceil((points.length * labelWidth) / WIDTH);
  const radius = MAX_RADIUS / Math.sqrt(Math.ceil(points.length / MAX_LARGE_MARKERS));
  return (
    <svg
      role="img"
      aria-label={t("board.trace.label", {
        numbers: describePosition(
          t,
          points.map(({ total }) => total),
        ),
      })}
      viewBox={`0 0 ${WIDTH} ${height}`}
      direction="ltr"
      className="w-full"
    >
      <path
        d={`M0 ${height - MARGIN / 2}H${WIDTH}`}
        strokeDasharray="2 5"
        className="stroke-muted"
      />
      {game.start.length > 1 && (
        <text x={WIDTH} y={12} fontSize={12} textAnchor="end" className="fill-muted">
          {t("board.trace.total")}
        </text>
      )}
      <g key={points.length} textAnchor="middle" className="font-bold">
        <polyline
          points={points.map(({ x, y }) => `${x},${y}`).join(" ")}
          className="fill-none stroke-muted/50 stroke-2"
        />
        {points.map((point, index) => (
          <Marker
            key={index}
            point={point}
            radius={radius}
            labelled={(index - (ringed ?? 0)) % labelEvery === 0}
            isRinged={index === ringed}
            symbol={symbols[index - 1]}
          />
        ))}
      </g>
    </svg>
  );
}

/** A point, its size, whether its total is written above it, whether it is ringed, and the symbol inside it. */
type MarkerProps = {
  point: Point;
  radius: number;
  labelled: boolean;
  isRinged: boolean;
  symbol?: string;
};

/** One position's circle or square. */
function Marker({ point, radius, labelled, isRinged, symbol }: MarkerProps): ReactNode {
  const { x, y, total, side } = point;
  return (
    <g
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
      {isRinged && <circle r={radius + 4} className="fill-none stroke-ink stroke-2" />}
      {labelled && (
        <text x={3} y={-radius - (isRinged ? 7 : 4)} fontSize={FONT_SIZE}>
          {total}
        </text>
      )}
      <text y={radius / 2} fontSize={1.4 * radius} className="fill-paper">
        {symbol}
      </text>
    </g>
  );
}

/**
 * Places each position, across by move and down by total. The scale is a square root, so that the
 * small numbers at the end of a game are spread out.
 */
function plot(game: Game, height: number): Point[] {
  const startTotal = totalOf(game.start);
  const afterMoves = replay(game).map(({ to, side }) => ({ total: totalOf(to), side }));
  const positions = [{ total: startTotal }, ...afterMoves];
  const columnWidth = (WIDTH - 2 * MARGIN) / Math.max(MIN_COLUMNS, afterMoves.length);
  const left = (WIDTH - columnWidth * afterMoves.length) / 2;
  const plotHeight = height - 1.5 * MARGIN;
  return positions.map((position, index) => {
    const fallen = 1 - Math.sqrt(position.total / startTotal);
    return {
      ...position,
      x: Math.round(left + index * columnWidth),
      y: Math.round(MARGIN + plotHeight * fallen),
    };
  });
}
