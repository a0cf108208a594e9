"use client";

import type { ReactNode } from "react";
import { formatMoves } from "@/lib/game/move";
import type { RankedGame } from "@/lib/ranking/ranked-game";
import { isRefusal } from "@/lib/refusal";
import type { Place } from "@/lib/server/standings/record";
import { Board } from "../../_components/board/board";
import { againstComputer } from "../../_components/board/seats";
import { explain } from "../../_components/explain";
import { titleOf } from "../../_components/game-title";
import { SignInLink } from "../../_components/nav-link";
import { Resign } from "./resign";
import { NextSteps, ScoreLine } from "./result";
import { useRankedGame, type RankedPlay } from "./use-ranked-game";

/** The game as the page read it, who plays it, and their place if it is over. */
type Props = { stored: RankedGame; name: string; place?: Place };

/** The board of a game that the server keeps. */
export function RankedBoard({ stored, name, place }: Props): ReactNode {
  const { game, waiting, reply, submit, retry } = useRankedGame(stored);
  return (
    <Board
      title={game.mode === "classic" ? "Classic · against the computer" : titleOf(game)}
      game={game}
      seats={againstComputer(name)}
      outcome={game.outcome}
      waiting={waiting}
      digits={game.mode !== "classic"}
      onMove={(move) => submit(formatMoves([move]))}
      onChooseFirst={submit}
      notice={<Trouble reply={reply} retry={retry} />}
      summary={<ScoreLine mode={game.mode} report={reply.report} place={place} />}
    >
      {game.outcome ? (
        <NextSteps game={game} remind={reply.remind} />
      ) : (
        <Resign waiting={waiting} onResign={() => submit("resign")} />
      )}
    </Board>
  );
}

/** Says what went wrong with a turn, and offers the way on. */
function Trouble({ reply, retry }: Pick<RankedPlay, "reply" | "retry">): ReactNode {
  if (!retry && !isRefusal(reply)) return null;
  return (
    <>
      <p role="alert" className="text-danger">
        {isRefusal(reply)
          ? explain(reply)
          : "The server didn't confirm your move. Trying again can't move twice."}
      </p>
      {retry && (
        <button
          className="button small"
          onClick={({ currentTarget }) => {
            currentTarget.closest("section")?.focus(); // This button is about to go.
            retry();
          }}
        >
          Try again
        </button>
      )}
      {reply.refusal === "signed-out" && <SignInLink className="button small">Sign in</SignInLink>}
    </>
  );
}
