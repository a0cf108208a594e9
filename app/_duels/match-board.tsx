"use client";

import { useEffect, useRef, useState, type ReactNode } from "react";
import { Board } from "@/app/_board/board";
import { Leave, Resign } from "@/app/_board/give-up";
import { SeatName } from "@/app/_board/seat-name";
import type { Seated } from "@/app/_board/seats";
import { Link } from "@/app/_ui/link";
import { countFinished, hasEnded, isTurnOf, seenBy, type Duel } from "@/lib/duel/duel";
import { AWAY_MS, MATCH_GAMES } from "@/lib/duel/limits";
import { formatTurn, type Turn } from "@/lib/game/turn";
import { itemAt } from "@/lib/lists";
import type { OwnDuel } from "@/lib/server/duels/store";
import { DuelNotice, Score, useTitle, type View } from "./board-parts";
import { seatsIn } from "./seats";
import { useDuel } from "./use-duel";

/** A match as the page read it, who is at this device, and what to show once the match is over. */
type Props = { stored: OwnDuel; viewer: Seated; after?: (duel: Duel) => ReactNode };

/** The board of a tournament's match. The first game's result stays up until the player moves on. */
export function MatchBoard({ stored, viewer, after }: Props): ReactNode {
  const play = useDuel(stored);
  const { duel, busy, send } = play;
  const { role, token } = stored;
  const view = { duel, role, seats: seatsIn(play, viewer) };
  const [number, setNumber] = useState(stored.duel.games.length);
  const { game, ending } = seenBy(role, itemAt(duel.games, number - 1));
  const isOver = hasEnded(duel);
  const hasNext = number < duel.games.length;
  const isKeptWaiting = useUnchangedFor(AWAY_MS, JSON.stringify(duel.games));
  useTitle(view);

  /** Sends a turn in the game that is showing. */
  function submit(turn: Turn): void {
    send({ kind: "turn", number, seen: game.moves.length, move: formatTurn(turn) });
  }

  if (duel.calledOff) {
    return (
      <CutShort token={token} view={view}>
        {after?.(duel)}
      </CutShort>
    );
  }
  return (
    <Board
      title={`Round ${duel.match?.round} · game ${number} of ${MATCH_GAMES}`}
      badge={<Score {...view} className="text-sm" />}
      game={game}
      seats={view.seats}
      ending={ending}
      waiting={busy || !isTurnOf(duel, role)}
      digits
      onMove={(move) => submit({ kind: "move", move })}
      onChooseFirst={(first) => submit({ kind: "choose", first })}
      notice={
        <DuelNotice play={play}>
          {!ending && !busy && <Waiting {...view} long={isKeptWaiting} />}
        </DuelNotice>
      }
      summary={<Score {...view} className="text-2xl" />}
    >
      {hasNext && (
        <button className="button primary" onClick={() => setNumber(number + 1)}>
          Next game
        </button>
      )}
      {isOver && !hasNext && <ReviewLink token={token} />}
      {!ending && <Resign waiting={busy} onConfirm={() => submit({ kind: "resign" })} />}
      {!isOver && (
        <Leave
          question="Leave this match?"
          warning="The games that are left go to your opponent, and you sit out until you press “Ready”."
          waiting={busy}
          onConfirm={() => send({ kind: "leave" })}
        />
      )}
      {isOver && !hasNext && <div className="w-full pt-3">{after?.(duel)}</div>}
    </Board>
  );
}

/** Says what the other player is being waited for, and what happens if they have gone. */
function Waiting({ duel, role, seats, long }: View & { long: boolean }): ReactNode {
  if (isTurnOf(duel, role)) return null;
  const other = <SeatName seat={seats.opponent} />;
  if (long) {
    return (
      <>
        {other} hasn&apos;t moved for a while. If they don&apos;t come back, you get a point for
        each game that is left when the round ends.
      </>
    );
  }
  return !itemAt(duel.games, -1).first && <>{other} is choosing who goes first.</>;
}

/** Takes the board's place when a match has ended before its games did. */
function CutShort({
  token,
  view,
  children,
}: {
  token: string;
  view: View;
  children: ReactNode;
}): ReactNode {
  // The focus was on the board, which has gone.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className="page max-w-md gap-4 text-center">
      <h1 ref={heading} tabIndex={-1} className="outline-none">
        This match has ended
      </h1>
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
  if (!duel.left) return "Its round is over. The games that were finished count.";
  if (duel.left === role) {
    return "You left it, or were away, so the games that were left went to your opponent.";
  }
  return (
    <>
      <SeatName seat={seats.opponent} /> has gone, so you get a point for each game that was left.
    </>
  );
}

/** Leads to the reviews of a match's games. */
function ReviewLink({ token }: { token: string }): ReactNode {
  return (
    <Link href={`/duel/${token}/review`} className="button">
      Review
    </Link>
  );
}

/** Says whether some text has stayed the same for so long. */
function useUnchangedFor(ms: number, text: string): boolean {
  const [settled, setSettled] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(setSettled, ms, text);
    return () => clearTimeout(timer);
  }, [ms, text]);
  return settled === text;
}
