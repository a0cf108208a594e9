import type { ReactNode } from "react";
import { Name } from "@/app/_ui/name";
import { describePosition } from "@/app/_words/phrases";
import { otherSide, positionOf, sideToMove, type Ending, type Game } from "@/lib/game/game";
import { SeatName } from "./seat-name";
import { SIDE_COLOURS, type Seat, type Seats } from "./seats";

/** A game, who plays it, and how it ended if it has. */
type Props = { game: Game; seats: Seats; ending: Ending | null };

/** The line that gives the turn and the position and, at the end, the result. */
export function Status({ game, seats, ending }: Props): ReactNode {
  const side = sideToMove(game);
  return (
    <p
      role="status"
      className={ending ? "flex flex-col gap-2" : "flex h-9 items-start justify-center gap-2"}
    >
      <span
        key={`${game.first}${game.moves.length}`}
        className={ending ? "text-xs text-muted" : "truncate"}
      >
        <span className={ending ? "" : `font-bold ${SIDE_COLOURS[side]}`}>
          {game.first || ending ? <WhoseTurn seat={seats[side]} /> : "Who goes first?"}
        </span>{" "}
        <span className={ending ? "" : "sr-only"}>
          Position is: {describePosition(positionOf(game))}
        </span>
        {ending && (
          <span className="block">
            {" "}
            <HowItEnded ending={ending} seats={seats} />
          </span>
        )}
      </span>
      {ending && (
        <strong
          className={`order-first text-5xl font-extrabold tracking-tighter motion-safe:animate-drop short:text-4xl ${SIDE_COLOURS[ending.winner]}`}
        >
          {" "}
          <Verdict winner={seats[ending.winner]} />
        </strong>
      )}
    </p>
  );
}

/** Says whose turn it is. */
function WhoseTurn({ seat }: { seat: Seat }): ReactNode {
  if (seat.kind === "local" && seat.name === null) return "Your turn.";
  return (
    <>
      <SeatName seat={seat} />
      &apos;s turn.
    </>
  );
}

/** Says who resigned, or else that the moves ran out. */
function HowItEnded({ ending, seats }: { ending: Ending; seats: Seats }): ReactNode {
  if (!ending.resigned) return "No legal moves remaining.";
  const loser = seats[otherSide(ending.winner)];
  if (loser.kind === "local") return "You resigned.";
  return (
    <>
      <SeatName seat={loser} /> resigned.
    </>
  );
}

/** Names the winner. */
function Verdict({ winner }: { winner: Seat }): ReactNode {
  if (winner.kind === "computer") return "The computer wins.";
  const name = winner.name && <Name>{winner.name}</Name>;
  if (winner.kind === "remote") return <>{name} wins.</>;
  return (
    <>
      <span className="block text-xl tracking-tight">
        {name ? <>Congratulations, {name}!</> : "Congratulations!"}
      </span>{" "}
      <span className="text-7xl whitespace-nowrap short:text-5xl">You win!</span>
    </>
  );
}
