"use client";

import { use, type ReactNode } from "react";
import { endingOf } from "@/lib/game/game";
import type { RankedGame } from "@/lib/ranking/ranked-game";
import { isRefusal } from "@/lib/refusal";
import type { Place } from "@/lib/server/standings/record";
import { Board } from "../../_components/board/board";
import { againstComputer } from "../../_components/board/seats";
import { explain } from "@/app/_words/explain";
import { VIEWS } from "../../_components/modes/views";
import { SignInLink } from "../../_components/nav-link";
import { VisitContext } from "../../_components/visit";
import { Resign } from "./resign";
import { Afterwards, ScoreLine } from "./result";
import { useRankedGame, type RankedPlay } from "./use-ranked-game";

/** The game as the page read it, and the player's place if it is over. */
type Props = { stored: RankedGame; place?: Place };

/** The board of a game that the server keeps. */
export function RankedBoard({ stored, place }: Props): ReactNode {
  const { game, waiting, reply, submit, retry } = useRankedGame(stored);
  const { viewer } = use(VisitContext);
  const view = VIEWS[game.mode];
  const ended = reply?.kind === "ended" ? reply : null;
  return (
    <Board
      title={view.title(game) + view.subtitle}
      game={game}
      seats={againstComputer(viewer)}
      ending={game.outcome && endingOf(game.outcome)}
      waiting={waiting}
      digits={view.digits}
      onMove={(move) => submit({ kind: "move", move })}
      onChooseFirst={(first) => submit({ kind: "choose", first })}
      notice={<Trouble reply={reply} retry={retry} />}
      summary={
        <ScoreLine
          name={view.scoreName}
          guest={viewer?.guest}
          report={ended?.report}
          place={place}
        />
      }
    >
      {game.outcome ? (
        <Afterwards game={game} remind={ended?.remind} />
      ) : (
        <Resign waiting={waiting} onResign={() => submit({ kind: "resign" })} />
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
      {isRefusal(reply) && reply.refusal === "signed-out" && (
        <SignInLink className="button small">Sign in</SignInLink>
      )}
    </>
  );
}
