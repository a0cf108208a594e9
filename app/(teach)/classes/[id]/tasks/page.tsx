import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { BackToClass } from "@/app/_features/classes/back-to-class";
import { rightsIn, turnAway, type ClassProps } from "@/app/_features/classes/rights";
import { OtherTasks } from "@/app/_features/classes/tasks/task-card";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { listOwnTasks } from "@/lib/server/classes/tasks/efforts";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("tasks.card.allLink");

/** Every open task that a member has in a class. */
export default async function OwnTasksPage(props: ClassProps): Promise<ReactNode> {
  const t = await getTranslations();
  const member = (await rightsIn(props)).member ?? (await turnAway(props, "/tasks"));
  const tasks = await listOwnTasks(context().db, member.playerId, {
    classId: member.classId,
    all: true,
  });
  return (
    <div className="page gap-4">
      <div>
        <BackToClass rights={member} />
        <h1>{t("tasks.card.allLink")}</h1>
      </div>
      <OtherTasks tasks={tasks} />
    </div>
  );
}
