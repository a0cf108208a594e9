import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { currentState, excerpt, type Game } from "@/lib/game/game";
import { turningPointOf } from "@/lib/game/review";
import { describePosition } from "../words/phrases";
import { Trace } from "./trace";

const HEIGHT: number = 120;

/** A result's picture: the game's path from its start, with a ring on the move that turned it. */
export function GamePath({ game }: { game: Game }): ReactNode {
  const t = useTranslations();
  const shown = excerpt(game);
  const turn = turningPointOf(shown);
  return (
    <figure className="grid h-full grid-cols-1 grid-rows-[minmax(0,1fr)_auto] *:first:h-full">
      <Trace game={shown} height={HEIGHT} ringed={turn} />
      <figcaption className="text-sm text-muted">
        {turn === null ? (
          t("board.trace.noTurningPoint")
        ) : (
          <>
            <span
              aria-hidden
              className="me-1.5 inline-block size-3 rounded-full border-2 border-ink"
            />
            {t("board.trace.turningPoint", {
              position: describePosition(t, currentState(shown, turn).position),
            })}
          </>
        )}
      </figcaption>
    </figure>
  );
}
