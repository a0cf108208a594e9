import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { excerpt, outcomeOf, replay, type Game, type Ply } from "@/lib/game/game";
import { turningPointOf } from "@/lib/game/review";
import { LeadsTo } from "../leads-to";
import { SeatName } from "../seat-name";
import { SIDE_COLOURS, type Seats } from "../seats";
import { describePosition } from "../words/phrases";
import { Trace } from "./trace";

const HEIGHT: number = 120;

/** A result's picture: the game's path, with a ring on the move that turned it, or else on its start. */
export function GamePath({ game, seats }: { game: Game; seats: Seats }): ReactNode {
  const t = useTranslations();
  const shown = excerpt(game);
  const skipped = game.moves.length - shown.moves.length;
  const turn = turningPointOf(game);
  const mistake = turn === null ? undefined : replay(game)[turn];
  // A game that was given up before any mistake was never decided.
  const isDecided = mistake !== undefined || outcomeOf(game) !== null;
  const made = turn === null ? 0 : turn + 1;
  return (
    <figure className="grid h-full grid-cols-1 grid-rows-[minmax(0,1fr)_auto] *:first:h-full">
      <Trace game={shown} height={HEIGHT} ringed={isDecided ? made - skipped : null} />
      {isDecided && (
        <figcaption className="flex flex-wrap items-center justify-center gap-x-1.5 text-sm text-muted">
          <span aria-hidden className="size-3 rounded-full border-2 border-ink" />
          {mistake ? <Mistake ply={mistake} seats={seats} /> : t("board.trace.noTurningPoint")}
        </figcaption>
      )}
    </figure>
  );
}

/** Names the move that turned a game, and who made it. */
function Mistake({ ply: { side, from, to }, seats }: { ply: Ply; seats: Seats }): ReactNode {
  const t = useTranslations();
  return (
    <>
      {t("board.trace.turningPoint")}{" "}
      <strong className={`max-w-full ${SIDE_COLOURS[side]}`}>
        <SeatName seat={seats[side]} />
      </strong>{" "}
      <span>
        <LeadsTo
          from={describePosition(t, from)}
          to={describePosition(t, to)}
          heaps={from.length}
        />
      </span>
    </>
  );
}
