import type { ReactNode } from "react";
import { describeMove, describePosition, symbolOf } from "@/app/_words/phrases";
import { excerpt, replay, type Game, type Ply } from "@/lib/game/game";
import type { Rules } from "@/lib/game/rules";
import { SeatName } from "./seat-name";
import { SIDE_COLOURS, type Seats } from "./seats";

/** A game, and who plays it. */
type LogProps = { game: Game; seats: Seats };

/**
 * The latest moves. Each line includes its positions, because a screen reader may not announce a
 * line that is the same as the one before.
 */
export function MoveLog({ game, seats }: LogProps): ReactNode {
  const shown = excerpt(game);
  const skipped = game.moves.length - shown.moves.length;
  return (
    <div role="log" aria-label="Moves" className="mt-6 text-start">
      <ol className="divide-y divide-line text-sm">
        {replay(shown).map((ply, index) => (
          <li key={skipped + index} className="py-2">
            <MoveLine ply={ply} rules={game.rules} seats={seats} />
          </li>
        ))}
      </ol>
    </div>
  );
}

/** A move, and the rules and seats of its game. */
type LineProps = { ply: Ply; rules: Rules; seats: Seats };

/** Says who made a move, what it was and where it led. */
export function MoveLine({ ply, rules, seats }: LineProps): ReactNode {
  const { side, move, from, to } = ply;
  return (
    <span className="flex flex-wrap items-baseline justify-between gap-x-3">
      <span className="min-w-0">
        <strong className={SIDE_COLOURS[side]}>
          <SeatName seat={seats[side]} />
        </strong>{" "}
        chose to {describeMove(rules, from, move)}.
      </span>{" "}
      <span className="ms-auto text-muted tabular-nums">
        {describePosition(from)} → {describePosition(to)}
      </span>
    </span>
  );
}

/**
 * Drawn invisibly before the first move. It keeps the line's place, and makes the browser load the
 * fonts that the first move will need.
 */
const PLACEHOLDER: Ply = { side: "player", move: { heap: 0, step: 1 }, from: [1], to: [0] };

/** The last move in symbols, right under the heaps. The log says it to a screen reader. */
export function LastMove({ ply, rules, seats }: Omit<LineProps, "ply"> & { ply?: Ply }): ReactNode {
  const shown = ply ?? PLACEHOLDER;
  const { side, move, from, to } = shown;
  return (
    <p
      aria-hidden
      data-last-move
      className={`flex h-8 items-center justify-center gap-2 text-sm font-semibold whitespace-nowrap ${ply ? SIDE_COLOURS[side] : "invisible"}`}
    >
      <span key={describePosition(to)} className="flex min-w-0 items-center gap-2">
        <SeatName seat={seats[side]} />
        <StepChip ply={shown} rules={rules} />
        <span>
          {from.length > 1 && `Heap ${move.heap + 1}: `}
          {from[move.heap]} → {to[move.heap]}
        </span>
      </span>
    </p>
  );
}

/** A step's symbol on its side's colour: round for the player, square for the other. */
export function StepChip({ ply: { side, move }, rules }: Omit<LineProps, "seats">): ReactNode {
  const shape = side === "player" ? "rounded-full bg-player" : "rounded-md bg-opponent";
  return (
    <span translate="no" className={`tile px-2.5 py-0.5 font-extrabold text-paper ${shape}`}>
      {symbolOf(rules, move.step)}
    </span>
  );
}
