import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { hasEntered } from "@/lib/server/classes/contest-entries";
import type { Contest } from "@/lib/server/classes/contests";
import type { MemberRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";

/** A member, and the class's open contest if there is one. */
type Props = { member: MemberRights; contest?: Contest };

/** Calls a pupil to the open contest, until they have had their attempt. */
export async function ContestCall({ member, contest }: Props): Promise<ReactNode> {
  const canEnter = contest && !(await hasEntered(context(), member, contest));
  // The region is there even while it is empty, so that a screen reader hears the call appear.
  return (
    <div aria-live="polite" className="empty:absolute">
      {canEnter && (
        <section className="tile grid justify-items-center gap-3 rounded-3xl bg-opponent p-5 text-center text-paper">
          <h2 className="text-3xl font-extrabold">A contest has started</h2>
          <Link
            href={`/classes/${member.classId}/contest`}
            className="button large border-paper bg-paper text-ink"
          >
            Enter the contest
          </Link>
        </section>
      )}
    </div>
  );
}
