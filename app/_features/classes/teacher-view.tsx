"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { steadyPace } from "@/app/_transport/paces";
import { RefreshNow } from "@/app/_transport/refresh";
import { ACTIVITY_NAMES } from "@/lib/classes/activity-names";
import type { ClassView } from "@/lib/server/classes/views";
import { deskPartsOf } from "./activity-views";
import { ContestScores } from "./contest/scores";
import { Leading } from "./leading";
import { MemberCall, useMemberActivities } from "./member-call";
import { PollNotice } from "./poll-notice";
import type { Order } from "./pupils/columns";
import { PupilTable } from "./pupils/pupil-table";
import { ClassLeaderboard } from "./scores";
import { Teachers } from "./teachers/staff";
import { ClassSettings, Invitation, UnusedQuestion, type JoinPage } from "./teaching";
import { useLiveView, type Addresses, type Liveness } from "./use-live-view";

/** The server-rendered data, the addresses to poll, the table's sort order, and the join page. */
type Props = { sent: ClassView; addresses: Addresses; order: Order; join: JoinPage };

const LIVENESS: Liveness = { pace: steadyPace, rosterMs: 0, playMs: 8000, leads: true };

/** A class's page for its teacher: what to do now, the pupils, the scores and the settings. */
export function TeacherView({ sent, addresses, order, join }: Props): ReactNode {
  const t = useTranslations();
  const [view, status] = useLiveView(sent, addresses, LIVENESS);
  const { lead } = useMemberActivities(view);
  const { teaching } = view;
  // Another tab may have signed in as a pupil since this page was sent.
  if (!teaching) return <RefreshNow />;
  const { classroom, desks, isFilling } = teaching;
  const activities = ACTIVITY_NAMES.map((name) => deskPartsOf(name, desks, view.id, t));
  const isBusy = activities.some(({ isRunning }) => isRunning);
  const codeLeads = classroom.open && isFilling && !isBusy;
  const invitation = <Invitation classroom={classroom} join={join} />;
  return (
    <div className="page max-w-5xl gap-5 print:block print:space-y-5">
      <h1 className="wrap-anywhere">
        <bdi translate="no">{view.name}</bdi>
      </h1>
      {teaching.unused && <UnusedQuestion classId={view.id} />}
      <MemberCall lead={lead} />
      {codeLeads && invitation}
      <Leading classId={view.id} activities={activities} />
      <PupilTable {...teaching} order={order} />
      <div
        className={`grid grid-cols-1 items-start gap-5 print:hidden ${view.contest ? "lg:grid-cols-2" : ""}`}
      >
        <ContestScores view={view} />
        <ClassLeaderboard view={view} />
      </div>
      {!codeLeads && invitation}
      <Teachers classId={view.id} staff={teaching.staff} origin={new URL(join.address).origin} />
      <ClassSettings classroom={classroom} />
      <PollNotice status={status} />
    </div>
  );
}
