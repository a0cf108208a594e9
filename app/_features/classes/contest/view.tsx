import type { ReactNode } from "react";
import type { ContestData } from "@/lib/server/classes/contest/activity";
import type { ActivityView, MemberPage } from "../activity-view";
import { CallCard } from "../call-card";
import { ContestButton } from "./contest-button";
import { ContestPanel } from "./wall";

/** How a contest appears on a class's live pages. */
export const CONTEST_VIEW: ActivityView<ContestData> = {
  onWall: (contest, { pupils }) => ({
    name: String(contest.id),
    at: contest.startedAt,
    hidesMissed: contest.open,
    panel: <ContestPanel contest={contest} pupils={pupils} />,
  }),
  wallButton: (contest, classId) => (
    <ContestButton classId={classId} open={contest?.open ?? false} buttonClass="button primary" />
  ),
  onDesk: ({ open }, classId, t) => ({
    isRunning: open,
    cards: [],
    starter: <ContestButton classId={classId} open={open} buttonClass="button grow" />,
    heading: open ? t("classes.leading.contestOpen") : undefined,
  }),
  forMember: (page) => ({ lead: leadOf(page), more: (isLeading) => !isLeading && leadOf(page) }),
};

/** Returns the card that prompts a member to start or resume their contest entry. */
function leadOf({ classId, t, own, runElsewhere }: MemberPage<ContestData>): ReactNode {
  const admission = own?.admission;
  const path = `/classes/${classId}/contest`;
  // The page's data may be stale, as after Back, so the tab's own record of a run is checked too.
  if (runElsewhere === path || admission === "in-play") {
    return (
      <CallCard
        key={path}
        path={path}
        text={t("contest.call.inPlay")}
        link={t("ui.actions.carryOn")}
      />
    );
  }
  if (admission !== "open") return null;
  return (
    <CallCard
      key={path}
      path={path}
      text={t("contest.call.started")}
      link={t("classes.calls.contest.link")}
    />
  );
}
