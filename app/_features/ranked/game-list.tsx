import type { ReactNode } from "react";
import { describePosition } from "@/app/_features/board/words/phrases";
import { titleTask } from "@/app/_features/classes/tasks/words";
import { Link } from "@/app/_ui/link";
import { momentTag } from "@/app/_ui/tags";
import { TitledList } from "@/app/_ui/titled-list";
import { useWords } from "@/app/_ui/words/words";
import { positionOf } from "@/lib/game/game";
import { taskIdOf } from "@/lib/modes/modes";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import type { DatedGame } from "@/lib/server/ranked/rows";
import { readTasksOf, type Task } from "@/lib/server/ranked/tasks";
import { VIEWS } from "./views";

/** A list's title and games. `reviews` is the base path of the reviews of another player's games. */
type Props = { title: string; games: DatedGame[]; reviews?: string };

/** A titled list of a player's games. */
export async function GameList({ title, games, reviews }: Props): Promise<ReactNode> {
  const reader = await currentViewer();
  const tasks = reader ? await readTasksOf(context().db, reader.id, games) : [];
  return (
    <TitledList title={title}>
      {games.map((game) => (
        <GameItem
          key={game.id}
          game={game}
          task={tasks.find(({ id }) => id === taskIdOf(game))}
          review={reviews ? `${reviews}/${game.id}` : `/play/${game.id}/review`}
        />
      ))}
    </TitledList>
  );
}

/** One game: its position or result, and a link to resume or review it. */
function GameItem({
  game,
  task,
  review,
}: {
  game: DatedGame;
  task?: Task;
  review: string;
}): ReactNode {
  const words = useWords();
  const { t } = words;
  const { id, outcome, start, moves } = game;
  const date = momentTag(game.moment);
  return (
    <li className="flex items-center justify-between gap-3 py-3">
      <div id={`game-${id}`}>
        <p className={`text-lg font-bold ${outcome === "won" ? "text-player" : ""}`}>
          {outcome
            ? t(`ranked.gameList.outcomes.${outcome}`)
            : t("ranked.gameList.position", { position: describePosition(t, positionOf(game)) })}
        </p>
        <p className="text-sm text-muted">
          {t("ranked.gameList.details", {
            mode: task ? titleTask(t, task) : VIEWS[game.mode].title(words, game),
            start: describePosition(t, start),
            moves: moves.length,
          })}
        </p>
        <p className="text-sm text-muted">
          {outcome
            ? t.rich("ranked.gameList.finishedOn", { date })
            : t.rich("ranked.gameList.startedOn", { date })}
        </p>
      </div>
      <Link
        href={outcome ? review : `/play/${id}`}
        aria-describedby={`game-${id}`}
        className={`button small ${outcome ? "" : "primary border-player"}`}
      >
        {outcome ? t("ui.actions.review") : t("ranked.gameList.resume")}
      </Link>
    </li>
  );
}
