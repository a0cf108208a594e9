"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { Board } from "@/app/_features/board/board";
import { Leave, Resign } from "@/app/_features/board/give-up";
import { seatTag } from "@/app/_features/board/seat-name";
import type { Seated } from "@/app/_features/board/seats";
import { ArrivalHeading } from "@/app/_ui/arrival-heading";
import { Link } from "@/app/_ui/link";
import { countFinished, hasEnded, isTurnOf, seenBy, type Duel } from "@/lib/duel/duel";
import { AWAY_MS, MATCH_GAMES } from "@/lib/duel/limits";
import { itemAt } from "@/lib/lists";
import type { Live } from "@/lib/live";
import type { OwnDuel } from "@/lib/server/duels/store";
import { DuelNotice, Score, useTitle, type View } from "./board-parts";
import { seatsIn } from "./seats";
import { useDuel } from "./use-duel";

/** A match as the page loaded it, who is at this device, and what to show once the match is over. */
type Props = { sent: Live<OwnDuel>; viewer: Seated; after?: (duel: Duel) => ReactNode };

/** The board of a tournament's match. The first game's result stays up until the player moves on. */
export function MatchBoard({ sent, viewer, after }: Props): ReactNode {
  const t = useTranslations();
  const play = useDuel(sent);
  const { duel, busy, send, sendTurn } = play;
  const { role, token } = sent.data;
  const view = { duel, role, seats: seatsIn(play, viewer) };
  const [number, setNumber] = useState(sent.data.duel.games.length);
  const { game, ending } = seenBy(role, itemAt(duel.games, number - 1));
  const isOver = hasEnded(duel);
  const hasNext = number < duel.games.length;
  const isKeptWaiting = useUnchangedFor(AWAY_MS, JSON.stringify(duel.games));
  useTitle(view);

  if (duel.calledOff) {
    return (
      <CutShort token={token} view={view}>
        {after?.(duel)}
      </CutShort>
    );
  }
  return (
    <Board
      title={t("tournaments.match.title", {
        round: duel.match?.round ?? 0,
        number,
        games: MATCH_GAMES,
      })}
      badge={<Score {...view} className="text-sm" />}
      game={game}
      seats={view.seats}
      ending={ending}
      waiting={busy || !isTurnOf(duel, role)}
      digits
      onMove={(move) => sendTurn(number, { kind: "move", move })}
      onChooseFirst={(first) => sendTurn(number, { kind: "choose", first })}
      notice={
        <DuelNotice play={play}>
          {!ending && !busy && <Waiting {...view} long={isKeptWaiting} />}
        </DuelNotice>
      }
      summary={<Score {...view} className="text-2xl" />}
    >
      {hasNext && (
        <button className="button primary" onClick={() => setNumber(number + 1)}>
          {t("ui.actions.nextGame")}
        </button>
      )}
      {isOver && !hasNext && <ReviewLink token={token} />}
      {!ending && <Resign waiting={busy} onConfirm={() => sendTurn(number, { kind: "resign" })} />}
      {!isOver && (
        <Leave
          question={t("tournaments.match.leave.title")}
          warning={t("tournaments.match.leave.warning")}
          waiting={busy}
          onConfirm={() => send({ kind: "leave" })}
        />
      )}
      {isOver && !hasNext && <div className="w-full pt-3">{after?.(duel)}</div>}
    </Board>
  );
}

/**
 * Says that the opponent is choosing who starts or, after a long wait, what happens if they have
 * left.
 */
function Waiting({ duel, role, seats, long }: View & { long: boolean }): ReactNode {
  const t = useTranslations();
  if (isTurnOf(duel, role)) return null;
  const name = seatTag(seats.opponent);
  if (long) return t.rich("tournaments.match.otherIdle", { name });
  return !itemAt(duel.games, -1).first && t.rich("duels.status.otherChoosing", { name });
}

/** Shown instead of the board when a match has ended before its games did. */
function CutShort({
  token,
  view,
  children,
}: {
  token: string;
  view: View;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations();
  return (
    <div className="page max-w-md gap-4 text-center">
      <ArrivalHeading>{t("tournaments.match.ended.title")}</ArrivalHeading>
      <p role="alert" className="text-lg">
        <WhyCutShort {...view} />
      </p>
      {countFinished(view.duel) > 0 && (
        <div>
          <ReviewLink token={token} />
        </div>
      )}
      {children}
    </div>
  );
}

/** Says why a match was cut short, and what that does to the points. */
function WhyCutShort({ duel, role, seats }: View): ReactNode {
  const t = useTranslations();
  if (!duel.left) return t("tournaments.match.ended.roundOver");
  if (duel.left === role) {
    return t("tournaments.match.ended.youLeft");
  }
  return t.rich("tournaments.match.ended.otherLeft", { name: seatTag(seats.opponent) });
}

/** Leads to the reviews of a match's games. */
function ReviewLink({ token }: { token: string }): ReactNode {
  const t = useTranslations();
  return (
    <Link href={`/duel/${token}/review`} className="button">
      {t("ui.actions.review")}
    </Link>
  );
}

/** Says whether `text` has stayed the same for `ms` milliseconds. */
function useUnchangedFor(ms: number, text: string): boolean {
  const [settled, setSettled] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(setSettled, ms, text);
    return () => clearTimeout(timer);
  }, [ms, text]);
  return settled === text;
}
