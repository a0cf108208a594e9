import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { WhoIsIn } from "@/app/_account/who-is-in";
import { PlayButton } from "@/app/_modes/play-button";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Disclosure } from "@/app/_ui/disclosure";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import type { Query } from "@/lib/query";
import { currentViewer } from "@/lib/server/auth/viewer";
import { readClassName } from "@/lib/server/classes/classes";
import { findOpen, listContests } from "@/lib/server/classes/contests";
import type { MemberRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";
import { leaveClass } from "../actions";
import { ContestCall } from "./contest-call";
import { ClassLeaderboard, Contests } from "./scores";

/** The member's rights, and the page's parameters. */
type Props = { member: MemberRights; query: Query };

const WAYS_TO_PLAY: Record<string, string> = {
  "/daily": "Today's set",
  "/ladder": "The ladder",
  "/sprint": "Sprint",
  "/duel": "Play a friend",
  "/practice": "Practice",
  "/learn": "The pattern",
};

/** A class's page for a pupil: any open contest, the ways to play, and the scores. */
export async function MemberView({ member, query }: Props): Promise<ReactNode> {
  const { db, now } = context();
  const [name, contests, viewer] = await Promise.all([
    readClassName(db, member),
    listContests(db, member),
    currentViewer(),
  ]);
  if (!name || !viewer) notFound();
  const scores = { rights: member, query, showAll: false };
  return (
    <div className="page gap-5">
      <h1 className="wrap-anywhere">
        <bdi translate="no">{name}</bdi>
      </h1>
      <WhoIsIn name={member.name} guest={viewer.guest} next="/join" />
      <ContestCall member={member} contest={findOpen(contests, now())} />
      <WaysToPlay />
      <Contests {...scores} contests={contests} />
      <ClassLeaderboard {...scores} />
      <Leave classId={member.classId} />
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
