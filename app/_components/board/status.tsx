import type { ReactNode } from "react";
import { positionOf, sideToMove, type Game, type Outcome } from "@/lib/game/game";
import { describePosition } from "@/lib/game/phrases";
import { Name } from "../name";
import { hasComputer, SIDE_COLOURS, type Seats } from "./seats";

/** The line that gives the turn and the position and, at the end, the result. */
export function Status({
  game,
  seats,
  outcome,
}: {
  game: Game;
  seats: Seats;
  outcome: Outcome | null;
}): ReactNode {
  const side = sideToMove(game);
  const name = seats[side];
  const turn =
    name === null ? (
      "Your turn."
    ) : (
      <>
        <Name>{name}</Name>&apos;s turn.
      </>
    );
  return (
    <p role="status">
      <span key={`${game.first}${game.moves.length}`} className="block">
        <strong className={SIDE_COLOURS[side]}>
          {game.first || outcome ? turn : "Who goes first?"}
        </strong>{" "}
        <span className="whitespace-nowrap">Position is: {describePosition(positionOf(game))}</span>
      </span>
      {outcome && (
        <>
          {" "}
          <span className="block">
            {outcome === "resigned" ? "You resigned." : "No legal moves remaining."}
          </span>{" "}
          <Verdict seats={seats} won={outcome === "won"} />
        </>
      )}
    </p>
  );
}

/** Names the winner. */
function Verdict({ seats, won }: { seats: Seats; won: boolean }): ReactNode {
  const side = won ? "player" : "opponent";
  const name = seats[side];
  return (
    <strong className={`mt-1 block text-xl font-extrabold ${SIDE_COLOURS[side]}`}>
      {!won && hasComputer(seats) ? (
        "The computer wins."
      ) : (
        <>
          Congratulations
          {name && (
            <>
              , <Name>{name}</Name>
            </>
          )}
          ! <span className="whitespace-nowrap">You win!</span>
        </>
      )}
    </strong>
  );
}
