import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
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
    <ContestButton
      classId={classId}
      open={contest?.open ?? false}
      buttonClass={contest?.open ? "button primary" : "button small border-ink"}
    />
  ),
  onDesk: ({ open }, classId) =>
    open
      ? { card: <ContestNow classId={classId} /> }
      : {
          starter: (
            <ContestButton classId={classId} open={false} buttonClass="button small border-ink" />
          ),
        },
  forMember: (page) => ({ lead: leadOf(page), more: (isLeading) => !isLeading && leadOf(page) }),
};

/** The teacher's card for an open contest. */
function ContestNow({ classId }: { classId: number }): ReactNode {
  const t = useTranslations();
  return (
    <section className="card border-2 border-opponent">
      <h2>{t("classes.leading.contestOpen")}</h2>
      <ContestButton classId={classId} open buttonClass="button primary" />
      <Link
        href={`/classes/${classId}/pupils#contests`}
        className="link -my-2 justify-self-start py-2 text-sm"
      >
        {t("classes.leading.scoresLink")}
      </Link>
    </section>
  );
}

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
