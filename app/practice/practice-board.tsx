"use client";

import { Lightbulb, Undo2 } from "lucide-react";
import { use, useState, type ReactNode } from "react";
import { Board } from "@/app/_board/board";
import { againstComputer, FRIENDS } from "@/app/_board/seats";
import { useRemark } from "@/app/_browser/use-remark";
import { VisitContext } from "@/app/_browser/visit";
import { PlayButton } from "@/app/_modes/play-button";
import { CopyButton } from "@/app/_ui/copy-button";
import { Link } from "@/app/_ui/link";
import { endingOf, outcomeOf } from "@/lib/game/game";
import { casualRandom } from "@/lib/game/random";
import { practiceLink, type Practice, type OpponentKind } from "@/lib/practice/link";
import { restart, undo } from "@/lib/practice/rewind";
import { ChangeGame } from "./change-game";
import { useAddress, type Address } from "./use-address";
import { usePractice } from "./use-practice";
import { hintFor } from "./words";

const OPPONENT_LABELS: Record<OpponentKind, string> = {
  random: "unranked · easy computer",
  perfect: "unranked · perfect computer",
  friend: "two players, one device",
};

/**
 * Starts a board afresh at each arrival. Next doesn't fetch the page again for the link that it was
 * first drawn for, however the address has changed since, so the server can't be left to do this.
 */
export function PracticeBoard({ initial }: { initial: Practice }): ReactNode {
  const address = useAddress();
  return <PracticeGame key={address.arrivals} initial={initial} address={address} />;
}

/** The board of an unranked game, with undo, hints and a link to share. */
function PracticeGame({ initial, address }: { initial: Practice; address: Address }): ReactNode {
  const { viewer } = use(VisitContext);
  const { game, waiting, play, reset } = usePractice(initial, address);
  // The game as it stood when a hint was asked for. The hint goes as soon as the game changes.
  const [hinted, setHinted] = useState<Practice | null>(null);
  const [hint, setHint] = useRemark();
  const outcome = outcomeOf(game);
  const undone = undo(game);

  /** Takes back the last move, if there is one. */
  function takeBack(): void {
    if (undone) reset(undone);
  }

  /** Shows a hint, unless the board is waiting. */
  function showHint(): void {
    if (waiting) return;
    setHinted(game);
    setHint(hintFor(game));
  }

  return (
    <Board
      title={`Practice · ${OPPONENT_LABELS[game.rival]}`}
      game={game}
      seats={game.rival === "friend" ? FRIENDS : againstComputer(null)}
      ending={outcome && endingOf(outcome)}
      waiting={waiting}
      digits
      onMove={play}
      onChooseFirst={(first) => reset({ ...game, first })}
      notice={hinted === game && hint && <p key={hint.serial}>{hint.text}</p>}
    >
      {outcome && (
        <div className="flex w-full flex-wrap justify-center gap-2 pb-2">
          <button className="button primary" onClick={() => reset(restart(game, casualRandom))}>
            Play again
          </button>
          <Link href={practiceLink(game, "/practice/review")} className="button">
            Review
          </Link>
          {!viewer && (
            <PlayButton
              request={{ mode: "classic" }}
              label="Play for a score"
              buttonClass="button"
            />
          )}
        </div>
      )}
      <button className="button small" aria-disabled={!undone} onClick={takeBack}>
        <Undo2 />
        Undo
      </button>
      {!outcome && (
        <button className="button small" aria-disabled={waiting} onClick={showHint}>
          <Lightbulb />
          Hint
        </button>
      )}
      <CopyButton label="Copy link" text={(origin) => origin + practiceLink(game)} />
      <ChangeGame game={game} />
    </Board>
  );
}
