"use client";

import type { ReactNode } from "react";
import { steadyPace } from "@/app/_transport/paces";
import { RefreshNow } from "@/app/_transport/refresh";
import type { ClassView } from "@/lib/server/classes/views";
import { Leading } from "./leading";
import { MemberCall, useLead } from "./member-call";
import { PollNotice } from "./poll-notice";
import type { Order } from "./pupils/columns";
import { PupilTable } from "./pupils/pupil-table";
import { ClassLeaderboard, ContestScores } from "./scores";
import { Teachers } from "./teachers/staff";
import { ClassSettings, Invitation, UnusedQuestion, type JoinPage } from "./teaching";
import { useLiveView, type Addresses, type Liveness } from "./use-live-view";

/** The page as the server sent it, where to hear of changes, the table's order, and where pupils join. */
type Props = { sent: ClassView; addresses: Addresses; order: Order; join: JoinPage };

const LIVENESS: Liveness = { pace: steadyPace, rosterMs: 0, playMs: 8000, leads: true };

/** A class's page for its teacher: what to do now, the pupils, the scores and the settings. */
export function TeacherView({ sent, addresses, order, join }: Props): ReactNode {
  const [view, status] = useLiveView(sent, addresses, LIVENESS);
  const lead = useLead(view);
  const { teaching } = view;
  // Another tab may have signed in as a pupil since this page was sent.
  if (!teaching) return <RefreshNow />;
  const { classroom, lesson } = teaching;
  const isBusy = view.contestOpen || lesson.tournament?.open || lesson.tasks.length > 0;
  const codeLeads = classroom.open && lesson.isFilling && !isBusy;
  const invitation = <Invitation classroom={classroom} join={join} />;
  return (
    <div className="page max-w-5xl gap-5 print:block print:space-y-5">
      <h1 className="wrap-anywhere">
        <bdi translate="no">{view.name}</bdi>
      </h1>
      {teaching.unused && <UnusedQuestion classId={view.id} />}
      <MemberCall lead={lead} />
      {codeLeads && invitation}
      <Leading view={view} lesson={lesson} />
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
