import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { LocalTime } from "@/app/_ui/local-time";
import { TitledList } from "@/app/_ui/titled-list";
import { counted, describePosition } from "@/app/_words/phrases";
import { positionOf, type Outcome } from "@/lib/game/game";
import type { DatedGame } from "@/lib/server/games/rows";
import { VIEWS } from "./views";

const RESULTS: Record<Outcome, string> = { won: "Won", lost: "Lost", resigned: "Resigned" };

/** A list's title, its games, and where their reviews are if they are not the viewer's own. */
type Props = { title: string; games: DatedGame[]; reviews?: string };

/** A titled list of a player's games. */
export function GameList({ title, games, reviews }: Props): ReactNode {
  return (
    <TitledList title={title}>
      {games.map((game) => (
        <GameItem
          key={game.id}
          game={game}
          review={reviews ? `${reviews}/${game.id}` : `/play/${game.id}/review`}
        />
      ))}
    </TitledList>
  );
}

/** One game: its position or result, and a link to resume or review it. */
function GameItem({ game, review }: { game: DatedGame; review: string }): ReactNode {
  const { id, outcome, start, moves } = game;
  const date = <LocalTime moment={game.moment} />;
  return (
    <li className="flex items-center justify-between gap-3 py-3">
      <div id={`game-${id}`}>
        <p className={`text-lg font-bold ${outcome === "won" ? "text-player" : ""}`}>
          {outcome ? RESULTS[outcome] : `Position ${describePosition(positionOf(game))}`}
        </p>
        <p className="text-sm text-muted">
          {VIEWS[game.mode].title(game)} · from {describePosition(start)} ·{" "}
          {counted(moves.length, "move")}
        </p>
        <p className="text-sm text-muted">{outcome ? <>Finished {date}</> : <>Started {date}</>}</p>
      </div>
      <Link
        href={outcome ? review : `/play/${id}`}
        aria-describedby={`game-${id}`}
        className={`button small ${outcome ? "" : "primary border-player"}`}
      >
        {outcome ? "Review" : "Resume"}
      </Link>
    </li>
  );
}
