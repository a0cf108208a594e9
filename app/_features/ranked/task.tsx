import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import type { TaskInPlay } from "@/lib/server/ranked/tasks";
import { PlayButton } from "./play-button";
import { RunDots } from "./run-dots";
import type { GameFacts, ModeResult } from "./view";

/** The result of a task's game. */
export const task: ModeResult = { Summary, Onward, occasionOf: () => null };

/** What the result did to the player's run of wins. */
function Summary({ game, task }: GameFacts): ReactNode {
  const t = useTranslations();
  if (!task) return <p className="text-muted">{t("tasks.result.withdrawn")}</p>;
  const run = runAfter(game, task);
  return (
    <div>
      <RunDots run={run} needed={task.wins} size={task.wins > 6 ? "size-5" : "size-7"} />
      <p className="text-2xl font-extrabold tracking-tight">
        {run >= task.wins
          ? t("tasks.result.done")
          : t("tasks.result.run", { run, needed: task.wins })}
      </p>
    </div>
  );
}

/** Leads to the task's next game or, if there is none, back to the class. */
function Onward({ game, task }: GameFacts): ReactNode {
  const t = useTranslations();
  if (task?.open && runAfter(game, task) < task.wins) {
    const label = game.outcome === "won" ? t("ui.actions.nextGame") : t("ranked.result.newRun");
    return <PlayButton request={{ mode: "task", taskId: task.id }} label={label} />;
  }
  return (
    <Link href={task ? `/classes/${task.classId}` : "/classes"} className="button primary">
      {t("ui.actions.backToClass")}
    </Link>
  );
}

/** Gives the wins in a row once a game is over. */
function runAfter(game: GameFacts["game"], { runBefore }: TaskInPlay): number {
  return game.outcome === "won" ? runBefore + 1 : 0;
}
