"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { IN_LESSON } from "@/app/_transport/idle-limits";
import { RefreshNow } from "@/app/_transport/refresh";
import { useLive } from "@/app/_transport/use-live";
import { ACTIVITY_NAMES } from "@/lib/classes/activity-names";
import type { Live } from "@/lib/live";
import type { ClassView } from "@/lib/server/classes/views";
import { deskPartsOf } from "./activity-views";
import { ContestScores } from "./contest/scores";
import { Leading } from "./leading";
import { MemberCall, useMemberActivities } from "./member-call";
import type { Order } from "./pupils/columns";
import { PupilTable } from "./pupils/pupil-table";
import { ClassLeaderboard } from "./scores";
import { Teachers } from "./teachers/staff";
import { ClassSettings, Invitation, UnusedQuestion, type JoinPage } from "./teaching";

/** The class as the server drew it, the table's sort order, and the join page. */
type Props = { sent: Live<ClassView>; order: Order; join: JoinPage };

/** A class's page for its teacher: what to do now, the pupils, the scores and the settings. */
export function TeacherView({ sent, order, join }: Props): ReactNode {
  const t = useTranslations();
  const view = useLive(sent, () => IN_LESSON).data;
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
    </div>
  );
}
