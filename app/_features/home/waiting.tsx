import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { describePosition } from "@/app/_features/board/words/phrases";
import { ClassList } from "@/app/_features/classes/class-list";
import { NewestTasks, TaskCard } from "@/app/_features/classes/tasks/task-card";
import { titleTask } from "@/app/_features/classes/tasks/words";
import { DuelList } from "@/app/_features/duels/duel-list";
import { FollowDuels } from "@/app/_features/duels/follow-duels";
import { Emblem, type Theme } from "@/app/_features/emblems/emblem";
import { GameList } from "@/app/_features/ranked/game-list";
import { VIEWS } from "@/app/_features/ranked/views";
import { Link } from "@/app/_ui/link";
import { nameTag } from "@/app/_ui/tags";
import { useWords } from "@/app/_ui/words/words";
import { taskToDo } from "@/lib/classes/tasks/effort";
import { waitsFor } from "@/lib/duel/duel";
import { positionOf } from "@/lib/game/game";
import { taskIdOf } from "@/lib/modes/modes";
import type { RankedGame } from "@/lib/modes/ranked-game";
import type { OwnTask } from "@/lib/server/classes/tasks/efforts";
import type { OwnDuel } from "@/lib/server/duels/store";
import type { Overview } from "@/lib/server/home/overview";

/** What waits for a player: at most one of each kind. */
export type Waiting = { task?: OwnTask; duel?: OwnDuel; game?: RankedGame };

/** All that the player has open, and the part of it that leads the page. */
type Props = { overview: Overview; waiting: Waiting };

/** Picks a task to do, a duel in which it is the player's turn, and the game that was played last. */
export function waitingIn({ tasks, duels, unfinished }: Overview): Waiting {
  const task = taskToDo(tasks);
  return {
    task,
    duel: duels.find(({ duel, role }) => waitsFor(duel, role)),
    // The task's own card resumes its game.
    game: unfinished.find((game) => !task || taskIdOf(game) !== task.id),
  };
}

/** What waits for the player, at the top of the page. */
export function WaitingCards({ overview, waiting: { task, duel, game } }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const gamesTask = game && overview.tasks.find(({ id }) => id === taskIdOf(game));
  return (
    <div className="grid grid-cols-1 gap-2 pt-3 empty:hidden">
      {task && <TaskCard task={task} />}
      {duel && (
        <WaitingCard
          theme="duel"
          title={t.rich("home.waiting.duelTitle", {
            name: nameTag(duel.other ?? t("board.seats.subjects.former")),
          })}
          text={duel.duel.rematch ? t("duels.list.rematchOffered") : t("duels.list.yourTurn")}
          href={`/duel/${duel.token}`}
        />
      )}
      {game && (
        <WaitingCard
          theme={game.mode === "task" ? "classic" : game.mode}
          title={t("home.waiting.openGame", { position: describePosition(t, positionOf(game)) })}
          text={gamesTask ? titleTask(t, gamesTask) : VIEWS[game.mode].title(words, game)}
          href={`/play/${game.id}`}
        />
      )}
    </div>
  );
}

/** Something that waits, and where it is resumed. */
type CardProps = { theme: Theme; title: ReactNode; text: string; href: string };

/** One thing that waits, with the link that resumes it. */
function WaitingCard({ theme, title, text, href }: CardProps): ReactNode {
  const t = useTranslations();
  return (
    <section
      data-theme={theme}
      className="card flex flex-wrap items-center gap-x-3 gap-y-1 border-2 border-player p-3 text-xl"
    >
      <span className="flex max-[22rem]:hidden">
        <Emblem theme={theme} />
      </span>
      <div id={`waiting-${theme}`} className="min-w-0 flex-1 basis-28">
        <h2 className="text-base/tight sm:text-xl">{title}</h2>
        <p className="text-sm/tight text-muted">{text}</p>
      </div>
      <Link
        href={href}
        aria-describedby={`waiting-${theme}`}
        className="button primary ms-auto px-4 text-base"
      >
        {t("ranked.gameList.resume")}
      </Link>
    </section>
  );
}

/** The player's classes, and the tasks, duels and games that are not at the top of the page. */
export function AlsoOpen({ overview, waiting }: Props): ReactNode {
  const t = useTranslations();
  const { classes, tasks, duels, unfinished } = overview;
  return (
    <>
      {waiting.task && <NewestTasks tasks={tasks.filter((task) => task !== waiting.task)} />}
      <ClassList classes={classes} />
      <DuelList
        title={t("home.waiting.duels")}
        duels={duels.filter((duel) => duel !== waiting.duel)}
      />
      <FollowDuels duels={duels} />
      <GameList
        title={t("home.waiting.games")}
        games={unfinished.filter((game) => game !== waiting.game)}
      />
    </>
  );
}
