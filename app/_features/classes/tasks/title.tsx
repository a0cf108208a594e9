import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Task } from "@/lib/server/ranked/tasks";
import { titleTask } from "./words";

/** A task's title, which may be in another direction than the page. */
export function TaskTitle({ task }: { task: Task }): ReactNode {
  const t = useTranslations();
  return <bdi className="wrap-anywhere">{titleTask(t, task)}</bdi>;
}
