"use client";

import { useEffect, type ReactNode } from "react";
import { Board } from "@/app/_board/board";
import { GiveUp, Resign } from "@/app/_board/give-up";
import { SeatName } from "@/app/_board/seat-name";
import { againstPerson, type Seats } from "@/app/_board/seats";
import { Refused, Unconfirmed } from "@/app/_board/trouble";
import { Link } from "@/app/_ui/link";
import { POLL_TROUBLE } from "@/app/_words/polling";
import { isTurnOf, otherRole, seenBy, winsOf, type Duel, type Role } from "@/lib/duel/duel";
import { formatTurn, type Turn } from "@/lib/game/turn";
import { itemAt } from "@/lib/lists";
import type { ShownViewer } from "@/lib/server/auth/viewer";
import type { OwnDuel } from "@/lib/server/duels/store";
import { useDuel, type DuelPlay } from "./use-duel";

/** A duel, whose side it is seen from, and who plays it. */
type View = { duel: Duel; role: Role; seats: Seats };

/** The board of a game between two people, from the viewer's side. */
export function DuelBoard({ stored, viewer }: { stored: OwnDuel; viewer: ShownViewer }): ReactNode {
  const play = useDuel(stored);
  const { duel, busy, send } = play;
  const { role, token } = stored;
  const view = { duel, role, seats: againstPerson(viewer, play.other) };
  const number = duel.games.length;
  const yourTurn = isTurnOf(duel, role);
  const { game, ending } = seenBy(role, itemAt(duel.games, -1));
  // This runs after every render, since a refresh of the page puts the page's own title back.
  useEffect(() => {
    document.title = yourTurn ? "● Your turn · MARK" : "Duel · MARK";
  });

  /** Sends a turn in the game that is showing. */
  function submit(turn: Turn): void {
    send({ kind: "turn", number, seen: game.moves.length, move: formatTurn(turn) });
  }

  return (
    <Board
      title={`Duel · game ${number}`}
      badge={<Score {...view} className="text-sm" />}
      game={game}
      seats={view.seats}
      ending={ending}
      waiting={busy || !yourTurn}
      digits
      onMove={(move) => submit({ kind: "move", move })}
      onChooseFirst={(first) => submit({ kind: "choose", first })}
      notice={<DuelNotice play={play} view={view} />}
      summary={<Score {...view} className="text-2xl" />}
    >
      {ending ? (
        <>
          <PlayOn play={play} role={role} />
          <Link href={`/duel/${token}/review?game=${number}`} className="button">
            Review
          </Link>
        </>
      ) : (
        <Resign waiting={busy} onConfirm={() => submit({ kind: "resign" })} />
      )}
      {!duel.left && (
        <GiveUp
          label="Leave"
          question="Leave this duel?"
          warning={
            ending
              ? "There can be no rematch."
              : "There can be no rematch, and this game is resigned."
          }
          waiting={busy}
          onConfirm={() => send({ kind: "leave" })}
        />
      )}
    </Board>
  );
}

/** The main button after a game: a rematch or, once someone has left, a new duel. */
function PlayOn({ play: { duel, busy, send }, role }: { play: DuelPlay; role: Role }): ReactNode {
  const waiting = busy || duel.rematch === role;

  /** Asks for a rematch, or agrees to one. */
  function askRematch(): void {
    if (!waiting) send({ kind: "rematch", number: duel.games.length });
  }

  if (duel.left) {
    return (
      <Link href="/duel" className="button primary">
        New duel
      </Link>
    );
  }
  return (
    <button className="button primary" aria-disabled={waiting} onClick={askRematch}>
      Rematch
    </button>
  );
}

/** The running score. */
function Score({ duel, role, seats, className }: View & { className: string }): ReactNode {
  return (
    <p className={`font-extrabold ${className}`}>
      <span className="text-player">
        <span className="font-normal">You</span> {winsOf(duel, role)}
      </span>{" "}
      –{" "}
      <span className="text-opponent">
        {winsOf(duel, otherRole(role))}{" "}
        <span className="font-normal">
          <SeatName seat={seats.opponent} />
        </span>
      </span>
    </p>
  );
}

/** The line under the buttons: what went wrong, or else what the other player is doing. */
function DuelNotice({ play, view }: { play: DuelPlay; view: View }): ReactNode {
  const { duel, retry, refusal, polling } = play;
  if (!duel.left && retry) {
    return (
      <Unconfirmed
        text="The server didn't confirm that. Trying again can't do it twice."
        onRetry={retry}
      />
    );
  }
  if (!duel.left && refusal) return <Refused refusal={refusal} />;
  return <p>{polling === "live" ? <News {...view} /> : POLL_TROUBLE[polling]}</p>;
}

/** Says what the other player has done, or is being waited for, where the board can't show it. */
function News({ duel, role, seats }: View): ReactNode {
  const other = <SeatName seat={seats.opponent} />;
  const { first, winner } = itemAt(duel.games, -1);
  if (duel.left === role) return "You have left this duel.";
  if (duel.left) return <>{other} has left this duel.</>;
  if (duel.rematch === role) return <>Waiting for {other} to agree.</>;
  if (duel.rematch) return <>{other} wants a rematch.</>;
  const otherIsChoosing = !first && !winner && !isTurnOf(duel, role);
  return otherIsChoosing && <>{other} is choosing who goes first.</>;
}
