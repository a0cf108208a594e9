import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useContestElsewhere } from "@/app/_features/sprint/use-run-in-play";
import { Link } from "@/app/_ui/link";
import { taskToDo } from "@/lib/classes/tasks/effort";
import type { OwnTask } from "@/lib/server/classes/tasks/efforts";
import type { ClassView } from "@/lib/server/classes/views";
import { describeCall, type CallWords } from "./banner/calls";
import { TaskCard } from "./tasks/task-card";

/** What a member's class page leads with. */
export type Lead = ({ kind: "call"; path: string } & CallWords) | { kind: "task"; task: OwnTask };

/** Picks what a member should do now: their contest run, the tournament, or else their task. */
export function useLead(view: ClassView): Lead | null {
  const t = useTranslations();
  const page = `/classes/${view.id}`;
  const path = `${page}/contest`;
  // The tab knows of its own run before the view does, as when Back shows an earlier view.
  const isInThisTab = useContestElsewhere() === path;
  if (!view.memberName) return null;
  if (isInThisTab || view.admission === "in-play") {
    return { kind: "call", path, text: t("contest.call.inPlay"), link: t("ui.actions.carryOn") };
  }
  if (view.admission === "open") {
    return {
      kind: "call",
      path,
      text: t("contest.call.started"),
      link: t("classes.calls.contest.link"),
    };
  }
  const { tournament } = view.pulse;
  if (tournament?.open) {
    const call = describeCall(t, { kind: "tournament", round: tournament.round });
    return { kind: "call", path: `${page}/tournament`, ...call };
  }
  const task = taskToDo(view.tasks);
  return task ? { kind: "task", task } : null;
}

/** Calls a member to what they should do now. */
export function MemberCall({ lead }: { lead: Lead | null }): ReactNode {
  // The region is there even while it is empty, so that a screen reader hears the call appear.
  return (
    <div aria-live="polite" className="empty:absolute print:hidden">
      {lead?.kind === "task" && <TaskCard key={lead.task.id} task={lead.task} />}
      {lead?.kind === "call" && (
        <section
          key={lead.path}
          className="tile grid justify-items-center gap-3 rounded-3xl bg-opponent p-5 text-center text-paper"
        >
          <h2 className="text-3xl font-extrabold">{lead.text}</h2>
          <Link
            href={lead.path}
            className="button large border-paper bg-paper text-ink hover:bg-paper"
          >
            {lead.link}
          </Link>
        </section>
      )}
    </div>
  );
}
