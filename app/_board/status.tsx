import type { ReactNode } from "react";
import { Name } from "@/app/_ui/name";
import { describePosition } from "@/app/_words/phrases";
import { otherSide, positionOf, sideToMove, type Ending, type Game } from "@/lib/game/game";
import { SeatName } from "./seat-name";
import { SIDE_COLOURS, type Seat, type Seats } from "./seats";

/** A game, who plays it, and how it ended if it has. With `quiet`, the verdict is small. */
type Props = { game: Game; seats: Seats; ending: Ending | null; quiet?: boolean };

/** The line that gives the turn and the position. At the end those are only heard, and the result is seen. */
export function Status({ game, seats, ending, quiet }: Props): ReactNode {
  const side = sideToMove(game);
  return (
    <p
      role="status"
      className={
        ending
          ? `flex flex-col gap-2 ${quiet ? "short:sr-only" : ""}`
          : "flex h-9 items-start justify-center gap-2"
      }
    >
      <span key={`${game.first}${game.moves.length}`} className={ending ? "sr-only" : "truncate"}>
        <span className={`font-bold ${SIDE_COLOURS[side]}`}>
          {game.first || ending ? <WhoseTurn seat={seats[side]} /> : "Who goes first?"}
        </span>{" "}
        <span className="sr-only">Position is: {describePosition(positionOf(game))}</span>
      </span>
      {ending && <Result ending={ending} seats={seats} quiet={quiet} />}
    </p>
  );
}

/** How a game ended, and who won. Only a resignation needs saying to someone who watched it. */
function Result({ ending, seats, quiet }: Omit<Props, "game"> & { ending: Ending }): ReactNode {
  const size = quiet ? "" : "text-5xl tracking-tighter motion-safe:animate-drop short:text-4xl";
  return (
    <>
      {" "}
      <span className={ending.resigned && !quiet ? "text-muted" : "sr-only"}>
        <HowItEnded ending={ending} seats={seats} />
      </span>{" "}
      <strong className={`order-first font-extrabold ${size} ${SIDE_COLOURS[ending.winner]}`}>
        <Verdict winner={seats[ending.winner]} quiet={quiet} />
      </strong>
    </>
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
function Verdict({ winner, quiet }: { winner: Seat; quiet?: boolean }): ReactNode {
  if (winner.kind === "computer") return "The computer wins.";
  const name = winner.name && <Name>{winner.name}</Name>;
  if (winner.kind === "remote") return <>{name} wins.</>;
  return (
    <>
      <span className={quiet ? "sr-only" : "block text-xl tracking-tight"}>
        {name ? <>Congratulations, {name}!</> : "Congratulations!"}
      </span>{" "}
      <span className={quiet ? "" : "text-7xl whitespace-nowrap short:text-5xl"}>You win!</span>
    </>
  );
}
