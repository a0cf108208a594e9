import type { ReactNode } from "react";
import { PlayButton } from "@/app/_modes/play-button";
import { OtherTasks, TaskCard, taskToDo } from "@/app/_tasks/task-card";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { listOwnTasks } from "@/lib/server/classes/tasks/efforts";
import { context } from "@/lib/server/context";

/** For a returning player: their task if they have one to do, and otherwise a classic game. */
export async function WelcomeBack({ player }: { player: Viewer }): Promise<ReactNode> {
  const tasks = player.classIds.length > 0 ? await listOwnTasks(context().db, player.id) : [];
  const task = taskToDo(tasks);
  if (!task) {
    return (
      <div className="grid items-center gap-4 pt-6 sm:grid-cols-[1fr_auto]">
        <h1>Ready to play?</h1>
        <PlayButton request={{ mode: "classic" }} buttonClass="button primary large min-w-48" />
      </div>
    );
  }
  return (
    <div className="grid grid-cols-1 gap-4 pt-6">
      <h1>Ready to play?</h1>
      <TaskCard task={task} />
      <PlayButton
        request={{ mode: "classic" }}
        label="Classic game"
        buttonClass="button small justify-self-start"
      />
      <OtherTasks tasks={tasks.filter((other) => other !== task)} />
    </div>
  );
}
