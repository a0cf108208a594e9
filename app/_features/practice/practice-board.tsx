"use client";

import { Lightbulb, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { use, useState, type ReactNode } from "react";
import { Board } from "@/app/_features/board/board";
import { againstComputer, betweenFriends } from "@/app/_features/board/seats";
import { PlayButton } from "@/app/_features/ranked/play-button";
import { useRemark } from "@/app/_ui/browser/use-remark";
import { VisitContext } from "@/app/_ui/browser/visit";
import { CopyButton } from "@/app/_ui/copy-button";
import { Link } from "@/app/_ui/link";
import { endingOf, outcomeOf } from "@/lib/game/game";
import { casualRandom } from "@/lib/game/random";
import { practiceLink, type Practice } from "@/lib/practice/link";
import { restart, undo } from "@/lib/practice/rewind";
import { ChangeGame } from "./change-game";
import { useAddress, type Address } from "./use-address";
import { usePractice } from "./use-practice";
import { hintFor } from "./words";

/**
 * Remounts the board whenever the URL changes to one that the board didn't write. The server can't
 * do this: Next doesn't refetch a page for a link to the URL that it was first rendered for, even
 * if `replaceState` has changed the URL since.
 */
export function PracticeBoard({ initial }: { initial: Practice }): ReactNode {
  const address = useAddress();
  return <PracticeGame key={address.arrivals} initial={initial} address={address} />;
}

/** The board of an unranked game, with undo, hints and a link to share. */
function PracticeGame({ initial, address }: { initial: Practice; address: Address }): ReactNode {
  const t = useTranslations();
  const { viewer, isOffline } = use(VisitContext);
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
    setHint(hintFor(t, game));
  }

  return (
    <Board
      title={t(`practice.board.titles.${game.rival}`)}
      game={game}
      seats={game.rival === "friend" ? betweenFriends(t) : againstComputer(null)}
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
            {t("ui.actions.playAgain")}
          </button>
          <Link href={practiceLink(game, "/practice/review")} className="button">
            {t("ui.actions.review")}
          </Link>
          {!viewer && !isOffline && (
            <PlayButton
              request={{ mode: "classic" }}
              label={t("practice.board.rankedLink")}
              buttonClass="button"
            />
          )}
        </div>
      )}
      <button className="button small" aria-disabled={!undone} onClick={takeBack}>
        <Undo2 className="rtl:-scale-x-100" />
        {t("practice.board.undo")}
      </button>
      {!outcome && (
        <button className="button small" aria-disabled={waiting} onClick={showHint}>
          <Lightbulb />
          {t("practice.board.hint")}
        </button>
      )}
      <CopyButton label={t("ui.actions.copyLink")} text={(origin) => origin + practiceLink(game)} />
      <ChangeGame game={game} />
    </Board>
  );
}
