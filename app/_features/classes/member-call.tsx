import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { useContestElsewhere } from "@/app/_features/sprint/use-run-in-play";
import { latestFirst } from "@/lib/classes/activity-names";
import type { ClassView } from "@/lib/server/classes/views";
import { memberPartsOf } from "./activity-views";

/** The prompt at the top of a member's page, if any, and the activities' other content. */
export type MemberActivities = { lead: ReactNode; more: ReactNode };

/**
 * Collects what the activities show on a member's page. The latest prompt leads.
 */
export function useMemberActivities({ id: classId, activities, own }: ClassView): MemberActivities {
  const t = useTranslations();
  const runElsewhere = useContestElsewhere();
  if (!own) return { lead: null, more: null };
  const data = { states: activities, owns: own };
  const parts = latestFirst(activities).map((name) => ({
    name,
    ...memberPartsOf(name, data, { classId, t, runElsewhere }),
  }));
  const leading = parts.find(({ lead }) => lead);
  const more = parts.map((part) => (
    <Fragment key={part.name}>{part.more?.(part === leading)}</Fragment>
  ));
  return { lead: leading?.lead, more: more.toReversed() };
}

/** Shows the prompt for what a member should do now. */
export function MemberCall({ lead }: { lead: ReactNode }): ReactNode {
  // The region is there even while it is empty, so that a screen reader hears the call appear.
  return (
    <div aria-live="polite" className="empty:absolute print:hidden">
      {lead}
    </div>
  );
}
