"use client";

import { useEffect, type ReactNode } from "react";
import { SignInLink } from "@/app/_account/sign-in-link";
import { Board } from "@/app/_board/board";
import { GiveUp, Resign } from "@/app/_board/give-up";
import { SeatName } from "@/app/_board/seat-name";
import { againstPerson, type Seats } from "@/app/_board/seats";
import { reloadIfUp } from "@/app/_browser/refresh";
import { PAUSED } from "@/app/_browser/use-poll";
import { Link } from "@/app/_ui/link";
import { explain } from "@/app/_words/explain";
import { isTurnOf, otherRole, seenBy, winsOf, type Duel, type Role } from "@/lib/duel/duel";
import { formatTurn, type Turn } from "@/lib/game/turn";
import type { Refusal } from "@/lib/refusal";
import type { ShownViewer } from "@/lib/server/auth/viewer";
import type { OwnDuel } from "@/lib/server/duels/store";
import { useDuel } from "./use-duel";

/** A duel, whose side it is seen from, and who plays it. */
type Props = { duel: Duel; role: Role; seats: Seats };

/** The board of a game between two people, from the viewer's side. */
export function DuelBoard({ stored, viewer }: { stored: OwnDuel; viewer: ShownViewer }): ReactNode {
  const { duel, other, busy, paused, trouble, send } = useDuel(stored);
  const [{ role, token }, seats] = [stored, againstPerson(viewer, other)];
  const [number, yourTurn] = [duel.games.length, isTurnOf(duel, role)];
  const { game, ending } = seenBy(role, duel.games.at(-1)!);
  const view = { duel, role, seats };
  // After every render, since a refresh of the page puts its own title back.
  useEffect(() => void (document.title = `${yourTurn ? "● Your turn" : "Duel"} · MARK`));

  /** Sends a turn in the game that is showing. */
  function submit(turn: Turn): void {
    send({ kind: "turn", number, seen: game.moves.length, move: formatTurn(turn) });
  }

  return (
    <Board
      title={`Duel · game ${number}`}
      badge={<Score {...view} className="text-sm" />}
      game={game}
      seats={seats}
      ending={ending}
      waiting={busy || !yourTurn}
      digits
      onMove={(move) => submit({ kind: "move", move })}
      onChooseFirst={(first) => submit({ kind: "choose", first })}
      notice={
        trouble && !duel.left ? (
          <Trouble refusal={trouble} />
        ) : (
          <p>{paused ? PAUSED : <News {...view} />}</p>
        )
      }
      summary={<Score {...view} className="text-2xl" />}
    >
      {!ending && <Resign waiting={busy} onConfirm={() => submit({ kind: "resign" })} />}
      {ending &&
        (duel.left ? (
          <Link href="/duel" className="button primary">
            New duel
          </Link>
        ) : (
          <button
            className="button primary"
            aria-disabled={busy || duel.rematch === role}
            onClick={() => busy || duel.rematch === role || send({ kind: "rematch", number })}
          >
            Rematch
          </button>
        ))}
      {ending && (
        <Link href={`/duel/${token}/review?game=${number}`} className="button">
          Review
        </Link>
      )}
      {!duel.left && (
        <GiveUp
          label="Leave"
          question="Leave this duel?"
          warning={`There can be no rematch${ending ? "" : ", and this game is resigned"}.`}
          waiting={busy}
          onConfirm={() => send({ kind: "leave" })}
        />
      )}
    </Board>
  );
}

/** The running score. */
function Score({ duel, role, seats, className }: Props & { className: string }): ReactNode {
  const [own, other] = [winsOf(duel, role), winsOf(duel, otherRole(role))];
  return (
    <p className={`font-extrabold ${className}`}>
      <span className="text-player">
        <span className="font-normal">You</span> {own}
      </span>{" "}
      –{" "}
      <span className="text-opponent">
        {other}{" "}
        <span className="font-normal">
          <SeatName seat={seats.opponent} />
        </span>
      </span>
    </p>
  );
}

/** Says what the other player has done, or is being waited for, where the board can't show it. */
function News({ duel, role, seats }: Props): ReactNode {
  const other = <SeatName key="name" seat={seats.opponent} />;
  const game = duel.games.at(-1)!;
  if (duel.left) {
    return duel.left === role ? "You have left this duel." : [other, " has left this duel."];
  }
  if (duel.rematch) {
    return duel.rematch === role
      ? ["Waiting for ", other, " to agree."]
      : [other, " wants a rematch."];
  }
  return (
    !game.first && !game.winner && !isTurnOf(duel, role) && [other, " is choosing who goes first."]
  );
}

/** Says what went wrong with a request, and offers the way on. */
function Trouble({ refusal }: { refusal: Refusal }): ReactNode {
  const unsure = refusal.refusal === "unavailable";
  return (
    <>
      <p role="alert" className="text-danger">
        {unsure
          ? "The server didn't confirm that. Doing it again can't do it twice."
          : explain(refusal)}
      </p>
      {unsure && (
        <button className="button small" onClick={reloadIfUp}>
          Reload
        </button>
      )}
      {refusal.refusal === "signed-out" && (
        <SignInLink className="button small">Sign in</SignInLink>
      )}
    </>
  );
}
