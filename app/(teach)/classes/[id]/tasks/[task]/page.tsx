import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { BackToClass } from "@/app/_features/classes/back-to-class";
import { liveIn, rightsIn, turnAway, type ClassProps } from "@/app/_features/classes/rights";
import { TaskCard } from "@/app/_features/classes/tasks/task-card";
import { Settings, Standing } from "@/app/_features/classes/tasks/teacher-panels";
import { TaskTitle } from "@/app/_features/classes/tasks/title";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { RefreshOnNews } from "@/app/_transport/use-live";
import { parseId } from "@/lib/query";
import { readOwnTask } from "@/lib/server/classes/tasks/efforts";
import { findTask } from "@/lib/server/classes/tasks/setting";
import { resultsTopic } from "@/lib/server/classes/topics";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("ui.activities.task");

/** A task's page. A member can play the task, and a teacher sees progress and settings. */
export default async function TaskPage(props: ClassProps): Promise<ReactNode> {
  const t = await getTranslations();
  const id = parseId((await props.params).task) ?? notFound();
  const { teacher, member } = await rightsIn(props);
  const rights = teacher ?? member ?? (await turnAway(props, `/tasks/${id}`));
  const results = teacher && (await liveIn(props, resultsTopic));
  const { db } = context();
  const task = (await findTask(db, rights, id)) ?? notFound();
  return (
    <div className="page gap-4">
      <div>
        <BackToClass rights={rights} />
        <h1>{teacher ? <TaskTitle task={task} /> : t("ui.activities.task")}</h1>
      </div>
      {member && <TaskCard task={await readOwnTask(db, member, task)} />}
      {teacher && <Standing teacher={teacher} task={task} />}
      {teacher && <Settings task={task} />}
      {results && <RefreshOnNews sent={results} />}
    </div>
  );
}
