import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { describePosition } from "@/app/_features/board/words/phrases";
import { Link } from "@/app/_ui/link";
import { Name } from "@/app/_ui/name";
import { isDone } from "@/lib/classes/tasks/effort";
import { practiceLink } from "@/lib/practice/link";
import type { MemberEffort, TaskReport } from "@/lib/server/classes/tasks/efforts";

const MOST_NAMES_UNFOLDED: number = 6;

/** How many have done a task, in words and as a bar. */
export function DoneCount({ done, pupils }: { done: number; pupils: number }): ReactNode {
  const t = useTranslations();
  return (
    <div>
      <p className="text-[1.8em] font-extrabold tracking-tight text-player">
        {t("tasks.report.doneCount", { done, pupils })}
      </p>
      <div
        aria-hidden
        className="h-[0.6em] overflow-hidden rounded-full bg-line forced-color-adjust-none"
      >
        <div
          className="h-full bg-player"
          style={{ inlineSize: `${(100 * done) / Math.max(1, pupils)}%` }}
        />
      </div>
    </div>
  );
}

/**
 * For the teacher: how many have done a task, who is stuck and on which numbers, who has not begun,
 * and who was late.
 */
export function WhoNeedsHelp({ report }: { report: TaskReport }): ReactNode {
  const t = useTranslations();
  const { members, classId } = report;
  const stuck = members.filter(({ state }) => state === "stuck");
  return (
    <>
      <DoneCount done={members.filter(isDone).length} pupils={members.length} />
      {stuck.length > 0 && (
        <div>
          <p className="font-bold text-opponent">{t("tasks.report.stuck")}</p>
          <p className="text-xs text-muted">{t("tasks.report.stuckHelp")}</p>
          <ul className="divide-y divide-line">
            {stuck.map((member) => (
              <Stuck key={member.id} member={member} classId={classId} />
            ))}
          </ul>
        </div>
      )}
      <NameList
        title={t("tasks.report.notBegun")}
        members={members.filter(({ state }) => state === "not-begun")}
      />
      <NameList
        title={t("tasks.page.groups.late")}
        members={members.filter(({ state }) => state === "late")}
      />
    </>
  );
}

/** Some members' names under a title, folded away if they are many. With none, it draws nothing. */
export function NameList({
  title,
  members,
}: {
  title: string;
  members: MemberEffort[];
}): ReactNode {
  if (members.length === 0) return null;
  const list = (
    <ul aria-label={title} className="flex flex-wrap gap-1.5 pt-1 text-sm">
      {members.map(({ id, name }) => (
        <li key={id} className="max-w-full rounded-full bg-ink/8 px-2.5 py-0.5">
          <Name>{name}</Name>
        </li>
      ))}
    </ul>
  );
  return (
    <details open={members.length <= MOST_NAMES_UNFOLDED}>
      <summary className="py-1 font-bold">
        {title} ({members.length})
      </summary>
      {list}
    </details>
  );
}

/** One pupil who is stuck, and the numbers at which they went wrong. */
function Stuck({ member, classId }: { member: MemberEffort; classId: number }): ReactNode {
  const t = useTranslations();
  return (
    <li className="flex flex-wrap items-center gap-x-2">
      <Link
        href={`/classes/${classId}/pupils/${member.id}`}
        className="link me-auto min-w-0 py-2 *:underline"
      >
        <Name>{member.name}</Name>
      </Link>
      {member.missed.map(({ rules, position }) => (
        <Link
          key={position.join()}
          href={practiceLink({ rules, start: position }, `/classes/${classId}/screen`)}
          aria-label={t("tasks.report.showOnProjector", {
            position: describePosition(t, position),
          })}
          className="button small text-base font-extrabold text-player"
        >
          {describePosition(t, position)}
        </Link>
      ))}
    </li>
  );
}
