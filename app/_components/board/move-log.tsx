import type { ReactNode } from "react";
import { replay, type Game, type Ply } from "@/lib/game/game";
import { describeMove, describePosition } from "@/app/_words/phrases";
import type { Rules } from "@/lib/game/rules";
import { Name } from "../name";
import { nameOf, SIDE_COLOURS, type Seats } from "./seats";

/** Every move so far. Each line has its positions, so two equal moves in a row are both announced. */
export function MoveLog({ game, seats }: { game: Game; seats: Seats }): ReactNode {
  return (
    <div role="log" aria-label="Moves">
      <ol className="divide-y divide-line text-sm">
        {replay(game).map((ply, index) => (
          <li key={index} className="py-2">
            <MoveLine ply={ply} rules={game.rules} seats={seats} />
          </li>
        ))}
      </ol>
    </div>
  );
}

/** A move, and the rules and seats of its game. */
type LineProps = { ply: Ply; rules: Rules; seats: Seats };

/** Says who made a move, what it was and where it led. */
export function MoveLine({ ply, rules, seats }: LineProps): ReactNode {
  const { side, move, from, to } = ply;
  return (
    <span className="flex items-baseline justify-between gap-3">
      <span className="min-w-0">
        <strong className={SIDE_COLOURS[side]}>
          <Name>{nameOf(seats[side])}</Name>
        </strong>{" "}
        chose to {describeMove(rules, from, move)}.
      </span>{" "}
      <span className="shrink-0 text-muted tabular-nums">
        {describePosition(from)} → {describePosition(to)}
      </span>
    </span>
  );
}
