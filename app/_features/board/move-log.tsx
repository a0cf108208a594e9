import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { math } from "@/app/_ui/tags";
import { excerpt, replay, type Game, type Ply } from "@/lib/game/game";
import type { Rules } from "@/lib/game/rules";
import { LeadsTo } from "./leads-to";
import { SeatName, seatTag } from "./seat-name";
import { isYou, SIDE_COLOURS, type Seats } from "./seats";
import { argumentsOf, describePosition, symbolOf } from "./words/phrases";

/** A game, and who plays it. */
type LogProps = { game: Game; seats: Seats };

/**
 * The latest moves. Each line includes its positions, because a screen reader may not announce a
 * line that is the same as the one before.
 */
export function MoveLog({ game, seats }: LogProps): ReactNode {
  const t = useTranslations();
  const shown = excerpt(game);
  const skipped = game.moves.length - shown.moves.length;
  return (
    <div role="log" aria-label={t("board.moves.label")} className="mt-6 text-start">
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
  const t = useTranslations();
  const { side, move, from, to } = ply;
  const seat = seats[side];
  return (
    <span className="flex flex-wrap items-baseline justify-between gap-x-3">
      <span className="min-w-0">
        {t.rich(isYou(seat) ? "board.moves.yours" : "board.moves.theirs", {
          ...argumentsOf(rules, from, move),
          who: (name) => <strong className={SIDE_COLOURS[side]}>{name}</strong>,
          name: seatTag(seat),
        })}
      </span>{" "}
      <span className="ms-auto text-muted tabular-nums">
        <LeadsTo
          from={describePosition(t, from)}
          to={describePosition(t, to)}
          heaps={from.length}
        />
      </span>
    </span>
  );
}

/**
 * A dummy move, rendered invisibly before the first real one. It reserves the line's space, and
 * makes the browser load the fonts that the first move will need.
 */
const PLACEHOLDER: Ply = { side: "player", move: { heap: 0, step: 1 }, from: [1], to: [0] };

/** The last move in symbols, right under the heaps. Screen readers get it from `MoveLog` instead. */
export function LastMove({ ply, rules, seats }: Omit<LineProps, "ply"> & { ply?: Ply }): ReactNode {
  const t = useTranslations();
  const shown = ply ?? PLACEHOLDER;
  const { side, move, from, to } = shown;
  return (
    <p
      aria-hidden
      data-last-move
      className={`flex h-8 items-center justify-center gap-2 text-sm font-semibold whitespace-nowrap ${ply ? SIDE_COLOURS[side] : "invisible"}`}
    >
      <span key={describePosition(t, to)} className="flex min-w-0 items-center gap-2">
        <SeatName seat={seats[side]} />
        <StepChip ply={shown} rules={rules} />
        <span>
          {from.length > 1 && `${t("board.moves.heap", { heap: move.heap + 1 })} `}
          {math(`${from[move.heap]} → ${to[move.heap]}`)}
        </span>
      </span>
    </p>
  );
}

/** A step's symbol on its side's colour: round for the player, square for the other. */
export function StepChip({ ply: { side, move }, rules }: Omit<LineProps, "seats">): ReactNode {
  const t = useTranslations();
  const shape = side === "player" ? "rounded-full bg-player" : "rounded-md bg-opponent";
  return (
    <span
      dir="ltr"
      translate="no"
      className={`tile px-2.5 py-0.5 font-extrabold text-paper ${shape}`}
    >
      {symbolOf(t, rules, move.step)}
    </span>
  );
}
