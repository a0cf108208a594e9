"use client";

import { use, type ReactNode } from "react";
import { WhoIsIn } from "@/app/_account/who-is-in";
import { classPace } from "@/app/_browser/paces";
import { VisitContext } from "@/app/_browser/visit";
import { PlayButton } from "@/app/_modes/play-button";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Disclosure } from "@/app/_ui/disclosure";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import type { ClassView } from "@/lib/server/classes/views";
import { leaveClass } from "../actions";
import { ContestCall } from "./contest-call";
import { PollNotice } from "./poll-notice";
import { ClassLeaderboard, ContestScores } from "./scores";
import { useLiveView, type Addresses, type Liveness } from "./use-live-view";

/** The page as the server sent it, and where to hear of changes. */
type Props = { sent: ClassView; addresses: Addresses };

// A whole class may have this page open, so it doesn't fetch for every join and every game.
const LIVENESS: Liveness = { pace: classPace, rosterMs: 10_000, playMs: 10_000 };

const WAYS_TO_PLAY: Record<string, string> = {
  "/daily": "Today's set",
  "/ladder": "The ladder",
  "/sprint": "Sprint",
  "/duel": "Play a friend",
  "/practice": "Practice",
  "/learn": "The pattern",
};

/** A class's page for a pupil: any open contest, the ways to play, and the scores. */
export function MemberView({ sent, addresses }: Props): ReactNode {
  const [view, status] = useLiveView(sent, addresses, LIVENESS);
  const guest = use(VisitContext).viewer?.guest ?? true;
  return (
    <div className="page gap-5">
      <h1 className="wrap-anywhere">
        <bdi translate="no">{view.name}</bdi>
      </h1>
      {view.memberName && <WhoIsIn name={view.memberName} guest={guest} next="/join" />}
      <ContestCall view={view} />
      <WaysToPlay />
      <ContestScores view={view} />
      <ClassLeaderboard view={view} />
      <Leave classId={view.id} />
      <PollNotice status={status} />
    </div>
  );
}

/** The ways to play. */
function WaysToPlay(): ReactNode {
  return (
    <nav aria-label="Ways to play" className="grid grid-cols-2 gap-2 sm:grid-cols-3">
      <div className="col-span-full">
        <PlayButton request={{ mode: "classic" }} buttonClass="button primary large" />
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
