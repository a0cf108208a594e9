"use client";

import type { ReactNode } from "react";
import { WhoIsIn } from "@/app/_account/who-is-in";
import { memberPace } from "@/app/_browser/paces";
import { PlayButton } from "@/app/_modes/play-button";
import { OtherTasks } from "@/app/_tasks/task-card";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Disclosure } from "@/app/_ui/disclosure";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { Name } from "@/app/_ui/name";
import type { PlayerKind } from "@/lib/accounts/kind";
import type { ClassView } from "@/lib/server/classes/views";
import { leaveClass } from "../actions";
import { MemberCall, useLead } from "./member-call";
import { PollNotice } from "./poll-notice";
import { ClassLeaderboard, ContestScores } from "./scores";
import { useLiveView, type Addresses, type Liveness } from "./use-live-view";

/** The page as the server sent it, where to hear of changes, and what kind of player the member is. */
type Props = { sent: ClassView; addresses: Addresses; kind: PlayerKind };

// A whole class may have this page open, so it doesn't fetch for every join and every game.
const LIVENESS: Liveness = { pace: memberPace, rosterMs: 10_000, playMs: 10_000 };

const WAYS_TO_PLAY: Record<string, string> = {
  "/daily": "Daily set",
  "/ladder": "Ladder",
  "/sprint": "Sprint",
  "/duel": "Play a friend",
  "/practice": "Practice",
  "/learn": "Work it out",
};

/** A class's page for a pupil: whatever the teacher has opened, the ways to play, and the scores. */
export function MemberView({ sent, addresses, kind }: Props): ReactNode {
  const [view, status] = useLiveView(sent, addresses, LIVENESS);
  const lead = useLead(view);
  return (
    <div className="page gap-5">
      <h1 className="wrap-anywhere">
        <bdi translate="no">{view.name}</bdi>
      </h1>
      {kind !== "pupil" && view.memberName && (
        <WhoIsIn name={view.memberName} guest={kind === "guest"} next="/join" />
      )}
      {kind === "pupil" && view.memberName && <Greeting name={view.memberName} />}
      <MemberCall lead={lead} />
      <WaysToPlay isMain={!lead} />
      <OtherTasks
        tasks={view.tasks.filter(({ id }) => lead?.kind !== "task" || id !== lead.task.id)}
      />
      <LastTournament view={view} />
      <ContestScores view={view} />
      <ClassLeaderboard view={view} />
      {kind !== "pupil" && <Leave classId={view.id} />}
      <PollNotice status={status} />
    </div>
  );
}

/** Says which pupil is in, and leads to their card. The header has the way out. */
function Greeting({ name }: { name: string }): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
      <p className="min-w-0">
        You are in as{" "}
        <strong>
          <Name>{name}</Name>
        </strong>
        .
      </p>
      <Link href="/account" className="button small">
        My card
      </Link>
    </div>
  );
}

/** Leads to the latest tournament, unless the page leads with it. */
function LastTournament({ view: { id, pulse, admission } }: { view: ClassView }): ReactNode {
  if (!pulse.tournament || (pulse.tournament.open && admission !== "open")) return null;
  return (
    <Link href={`/classes/${id}/tournament`} className="link justify-self-start py-2">
      The latest tournament
    </Link>
  );
}

/** The ways to play. A classic game is the main one, unless the teacher has opened something. */
function WaysToPlay({ isMain }: { isMain: boolean }): ReactNode {
  return (
    <nav aria-label="Ways to play" className="grid grid-cols-2 gap-2 sm:grid-cols-3">
      <div className="col-span-full">
        <PlayButton
          request={{ mode: "classic" }}
          label={isMain ? "Play" : "Classic game"}
          buttonClass={isMain ? "button primary large" : "button small"}
        />
      </div>
      {Object.entries(WAYS_TO_PLAY).map(([href, label]) => (
        <Link key={href} href={href} className="button small">
          {label}
        </Link>
      ))}
    </nav>
  );
}

/** The way out of the class. */
function Leave({ classId }: { classId: number }): ReactNode {
  return (
    <Disclosure summary="Leave this class">
      <Form
        action={leaveClass}
        submit="Leave class"
        buttonClass="button small danger justify-self-start"
        hidden={{ classId }}
      >
        <ConfirmField>Take my name and results out of this class. I keep my games.</ConfirmField>
      </Form>
    </Disclosure>
  );
}
