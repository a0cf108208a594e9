import type { Metadata } from "next";
import type { ReactNode } from "react";
import { WhoIsIn } from "@/app/_account/who-is-in";
import { requireAccess, type ClassProps } from "@/app/_classes/rights";
import { PlayButton } from "@/app/_modes/play-button";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Disclosure } from "@/app/_ui/disclosure";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { Notices } from "@/app/_ui/notice";
import { readQuery, type QueryProps } from "@/lib/query";
import { currentViewer } from "@/lib/server/auth/viewer";
import type { Access } from "@/lib/server/classes/access";
import { pageVersion } from "@/lib/server/classes/views";
import { context } from "@/lib/server/context";
import { leaveClass } from "../actions";
import { KeepCurrent } from "./keep-current";
import { PupilTable } from "./pupil-table";
import { ClassLeaderboard, Contests, OpenContest } from "./scores";
import { ClassSettings, Invitation } from "./teaching";

export const metadata: Metadata = { title: "Your class" };

const WAYS: Record<string, string> = {
  "/daily": "Today's set",
  "/ladder": "The ladder",
  "/sprint": "Sprint",
  "/duel": "Play a friend",
  "/practice": "Practice",
  "/learn": "The pattern",
};

/** A class's own page: the teacher's tools, or a pupil's ways to play; then its scores. */
export default async function ClassPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  const [access, query] = [await requireAccess(props, "either"), await readQuery(props)];
  const { id, teaches, pupilName } = access;
  const guest = (await currentViewer())?.guest ?? false;
  return (
    <div className={`page gap-5 ${teaches ? "max-w-5xl" : ""}`}>
      <h1 className="wrap-anywhere">
        <bdi translate="no">{access.name}</bdi>
      </h1>
      <Notices
        query={query}
        flags={{
          removed: "The pupil is removed. To keep them out, close joining or change the code.",
        }}
      />
      {pupilName && !teaches && <WhoIsIn name={pupilName} guest={guest} next="/join" />}
      <div aria-live="polite" className="empty:absolute">
        {pupilName && access.contestOpen && <OpenContest access={access} />}
      </div>
      {teaches ? (
        <>
          <Invitation access={access} />
          <PupilTable access={access} query={query} />
        </>
      ) : (
        <Ways />
      )}
      <div
        className={`grid grid-cols-1 items-start gap-5 ${teaches && access.contestId ? "lg:grid-cols-2" : ""}`}
      >
        {access.contestId && <Contests access={access} query={query} />}
        <ClassLeaderboard access={access} query={query} />
      </div>
      {teaches ? <ClassSettings access={access} /> : <Leave access={access} />}
      <KeepCurrent
        address={`/api/class/${id}?v=${pageVersion(context(), access)}`}
        everyMs={3000}
      />
    </div>
  );
}

/** The ways to play. */
function Ways(): ReactNode {
  return (
    <nav aria-label="Ways to play" className="grid grid-cols-2 gap-2 sm:grid-cols-3">
      <div className="col-span-full">
        <PlayButton request={{ mode: "classic" }} buttonClass="button primary large" />
      </div>
      {Object.entries(WAYS).map(([href, label]) => (
        <Link key={href} href={href} className="button small">
          {label}
        </Link>
      ))}
    </nav>
  );
}

/** The way out, for a pupil. */
function Leave({ access }: { access: Access }): ReactNode {
  return (
    <Disclosure summary="Leave this class">
      <Form
        action={leaveClass}
        submit="Leave class"
        buttonClass="button small danger justify-self-start"
        hidden={{ classId: access.id }}
      >
        <ConfirmField>Take my name and results out of this class. I keep my games.</ConfirmField>
      </Form>
    </Disclosure>
  );
}
