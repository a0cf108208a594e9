"use client";

import { useSyncExternalStore, type ReactNode } from "react";
import { describeDay } from "@/app/_features/board/words/phrases";
import { watchClock } from "@/app/_ui/browser/watch-clock";
import { useWords } from "@/app/_ui/words/words";
import type { Task } from "@/lib/server/ranked/tasks";

/** A task's due date, and whether nobody who is shown has any of it left to do. */
type Props = Pick<Task, "dueOn" | "dueAt"> & { isDone?: boolean };

/** Says on which day a task is due, the same in every time zone, and whether that has passed. */
export function Due({ dueOn, dueAt, isDone }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const hasPassed = useSyncExternalStore(
    watchClock,
    () => dueAt !== null && Date.now() > Date.parse(dueAt),
    () => false,
  );
  if (!dueOn) return null;
  /** Draws the day inside the sentence. */
  const date = (): ReactNode => (
    <time dateTime={dueOn} suppressHydrationWarning>
      {describeDay(words, dueOn)}
    </time>
  );
  if (!hasPassed) {
    return <strong className="text-ink">{t.rich("tasks.terms.dueOn", { date })}</strong>;
  }
  return (
    !isDone && <strong className="text-danger">{t.rich("tasks.terms.overdue", { date })}</strong>
  );
}
