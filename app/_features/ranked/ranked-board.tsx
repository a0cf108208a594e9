"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Board } from "@/app/_features/board/board";
import { Resign } from "@/app/_features/board/give-up";
import type { Seats } from "@/app/_features/board/seats";
import { Refused, Unconfirmed } from "@/app/_features/board/trouble";
import { useLaterScript } from "@/app/_ui/browser/use-later-script";
import { Link } from "@/app/_ui/link";
import { NotLoaded } from "@/app/_ui/not-loaded";
import { useWords } from "@/app/_ui/words/words";
import { endingOf } from "@/lib/game/game";
import { endsSet } from "@/lib/modes/daily-games";
import type { RankedGame } from "@/lib/modes/ranked-game";
import { isRefusal } from "@/lib/refusal";
import { useRankedGame, type RankedPlay } from "./use-ranked-game";
import type { Background } from "./view";
import { VIEWS } from "./views";

/** The game as the page loaded it, the context for its result, who plays it, its emblem, and its task's title. */
type Props = {
  stored: RankedGame;
  background: Background;
  seats: Seats;
  emblem: ReactNode;
  taskTitle?: string;
};

/** The board of a game that the server keeps. */
export function RankedBoard({ stored, background, seats, emblem, taskTitle }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const { game, waiting, reply, submit, retry } = useRankedGame(stored);
  const { title, digits, Badge } = VIEWS[game.mode];
  const ended = reply && "remind" in reply ? reply : null;
  const result = { mode: game.mode, stage: game.stage, day: game.day, outcome: game.outcome };
  const facts = { ...background, game: result, report: ended?.report };
  const hasBegun = game.moves.length > 0 || game.outcome !== null;
  const script = useLaterScript(loadResult, hasBegun);
  const parts = typeof script === "string" ? null : script;
  return (
    <Board
      title={taskTitle ?? title(words, game)}
      emblem={emblem}
      badge={<Badge {...facts} />}
      game={game}
      seats={seats}
      ending={game.outcome && endingOf(game.outcome)}
      waiting={waiting}
      digits={digits}
      onMove={(move) => submit({ kind: "move", move })}
      onChooseFirst={(first) => submit({ kind: "choose", first })}
      notice={<Trouble reply={reply} retry={retry} />}
      summary={parts && <parts.Summary {...facts} />}
      summaryLeads={parts !== null && endsSet(game)}
    >
      {!game.outcome && <Resign waiting={waiting} onConfirm={() => submit({ kind: "resign" })} />}
      {game.outcome && parts && <parts.Buttons id={game.id} facts={facts} remind={ended?.remind} />}
      {game.outcome && !parts && (
        <Link href={`/play/${game.id}/review`} className="button">
          {t("ui.actions.review")}
        </Link>
      )}
      {game.outcome && script === "failed" && <NotLoaded />}
    </Board>
  );
}

/** Imports the result's components as a separate chunk, since no move needs them. */
function loadResult(): Promise<typeof import("./game-result")> {
  return import("./game-result");
}

/** Says what went wrong with the last turn, if anything did. */
function Trouble({ reply, retry }: Pick<RankedPlay, "reply" | "retry">): ReactNode {
  const t = useTranslations();
  if (isRefusal(reply)) return <Refused refusal={reply} />;
  if (!retry) return null;
  return <Unconfirmed text={t("board.trouble.unconfirmed")} onRetry={retry} />;
}
