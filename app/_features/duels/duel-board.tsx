"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Board } from "@/app/_features/board/board";
import { Leave, Resign } from "@/app/_features/board/give-up";
import { seatTag } from "@/app/_features/board/seat-name";
import { againstPerson } from "@/app/_features/board/seats";
import { Emblem } from "@/app/_features/emblems/emblem";
import { ArrivalHeading } from "@/app/_ui/arrival-heading";
import { Link } from "@/app/_ui/link";
import { countFinished, hasEnded, isTurnOf, seenBy, type Role } from "@/lib/duel/duel";
import { itemAt } from "@/lib/lists";
import type { Live } from "@/lib/live";
import type { ShownViewer } from "@/lib/server/auth/viewer";
import type { OwnDuel } from "@/lib/server/duels/store";
import { DuelNotice, Score, useTitle, type View } from "./board-parts";
import { useDuel, type DuelPlay } from "./use-duel";

/** The board of a game between two people, from the viewer's side. */
export function DuelBoard({
  sent,
  viewer,
}: {
  sent: Live<OwnDuel>;
  viewer: ShownViewer;
}): ReactNode {
  const t = useTranslations();
  const play = useDuel(sent);
  const { duel, busy, send, sendTurn } = play;
  const { role, token } = sent.data;
  const view = { duel, role, seats: againstPerson(viewer, play.other) };
  const number = duel.games.length;
  const yourTurn = isTurnOf(duel, role);
  const { game, ending } = seenBy(role, itemAt(duel.games, -1));
  useTitle(view);

  if (duel.left && !ending) return <CalledOff token={token} view={view} />;
  return (
    <Board
      title={t("duels.board.title", { number })}
      emblem={<Emblem theme="duel" />}
      badge={<Score {...view} className="text-sm" />}
      game={game}
      seats={view.seats}
      ending={ending}
      waiting={busy || !yourTurn}
      digits
      onMove={(move) => sendTurn(number, { kind: "move", move })}
      onChooseFirst={(first) => sendTurn(number, { kind: "choose", first })}
      notice={
        <DuelNotice play={play}>
          <News {...view} />
        </DuelNotice>
      }
      summary={<Score {...view} className="text-2xl" />}
    >
      {ending ? (
        <>
          <PlayOn play={play} role={role} />
          <Link href={`/duel/${token}/review?game=${number}`} className="button">
            {t("ui.actions.review")}
          </Link>
        </>
      ) : (
        <Resign waiting={busy} onConfirm={() => sendTurn(number, { kind: "resign" })} />
      )}
      {!hasEnded(duel) && (
        <Leave
          question={t("duels.board.leave.title")}
          warning={ending ? t("duels.board.leave.warning") : t("duels.board.leave.warningInPlay")}
          waiting={busy}
          onConfirm={() => send({ kind: "leave" })}
        />
      )}
    </Board>
  );
}

/** Shown instead of the board when a duel has ended in the middle of a game, with no winner. */
function CalledOff({ token, view }: { token: string; view: View }): ReactNode {
  const t = useTranslations();
  return (
    <div className="page max-w-md justify-items-center gap-4 pt-10 text-center">
      <ArrivalHeading>{t("duels.board.ended.title")}</ArrivalHeading>
      <p role="alert" className="text-muted">
        <News {...view} /> {t("duels.board.ended.unfinishedGame")}
      </p>
      <Score {...view} className="text-2xl" />
      <div className="flex flex-wrap justify-center gap-2">
        <NewDuelLink />
        {countFinished(view.duel) > 0 && (
          <Link href={`/duel/${token}/review`} className="button">
            {t("ui.actions.review")}
          </Link>
        )}
      </div>
    </div>
  );
}

/** Leads from a duel that has ended to another. */
function NewDuelLink(): ReactNode {
  const t = useTranslations();
  return (
    <Link href="/duel" className="button primary">
      {t("duels.board.newDuel")}
    </Link>
  );
}

/** The main button after a game: a rematch or, once the duel has ended, a new one. */
function PlayOn({ play: { duel, busy, send }, role }: { play: DuelPlay; role: Role }): ReactNode {
  const t = useTranslations();
  const waiting = busy || duel.rematch === role;

  /** Asks for a rematch, or agrees to one. */
  function askRematch(): void {
    if (!waiting) send({ kind: "rematch", number: duel.games.length });
  }

  if (hasEnded(duel)) return <NewDuelLink />;
  return (
    <button className="button primary" aria-disabled={waiting} onClick={askRematch}>
      {t("duels.board.rematch.ask")}
    </button>
  );
}

/**
 * Says what the board can't show: that a player has left, signed out or asked for a rematch, or
 * that the opponent is choosing who starts.
 */
function News({ duel, role, seats }: View): ReactNode {
  const t = useTranslations();
  const name = seatTag(seats.opponent);
  const { first, winner } = itemAt(duel.games, -1);
  if (duel.calledOff && duel.left === role) return t("duels.board.ended.youSignedOut");
  if (duel.calledOff) return t.rich("duels.board.ended.otherSignedOut", { name });
  if (duel.left === role) return t("duels.board.ended.youLeft");
  if (duel.left) return t.rich("duels.board.ended.otherLeft", { name });
  if (duel.rematch === role) return t.rich("duels.board.rematch.waiting", { name });
  if (duel.rematch) return t.rich("duels.board.rematch.offered", { name });
  const otherIsChoosing = !first && !winner && !isTurnOf(duel, role);
  return otherIsChoosing && t.rich("duels.status.otherChoosing", { name });
}
