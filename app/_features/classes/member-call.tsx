import { useTranslations } from "next-intl";
import { Fragment, type ReactNode } from "react";
import { useContestElsewhere } from "@/app/_features/sprint/use-run-in-play";
import type { ClassView } from "@/lib/server/classes/views";
import { ACTIVITY_NAMES, memberPartsOf } from "./activity-views";

/** What a member's page leads with, if anything, and the rest of what its activities show. */
export type MemberActivities = { lead: ReactNode; more: ReactNode };

/** Gathers the activities' parts in a member's page. The most pressing one that has a lead goes first. */
export function useMemberActivities({ id: classId, pulse, own }: ClassView): MemberActivities {
  const t = useTranslations();
  const runElsewhere = useContestElsewhere();
  if (!own) return { lead: null, more: null };
  const data = { states: pulse.activities, owns: own };
  const parts = ACTIVITY_NAMES.map((name) => ({
    name,
    ...memberPartsOf(name, data, { classId, t, runElsewhere }),
  }));
  const leading = parts.find(({ lead }) => lead);
  const more = parts.map((part) => (
    <Fragment key={part.name}>{part.more?.(part === leading)}</Fragment>
  ));
  return { lead: leading?.lead, more: more.toReversed() };
}

/** Calls a member to what they should do now. */
export function MemberCall({ lead }: { lead: ReactNode }): ReactNode {
  // The region is there even while it is empty, so that a screen reader hears the call appear.
  return (
    <div aria-live="polite" className="empty:absolute print:hidden">
      {lead}
    </div>
  );
}
