import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import type { ClassView } from "@/lib/server/classes/views";

/** Calls a member to the open contest, until they have had their run. */
export function ContestCall({ view }: { view: ClassView }): ReactNode {
  // The region is there even while it is empty, so that a screen reader hears the call appear.
  return (
    <div aria-live="polite" className="empty:absolute print:hidden">
      {view.canEnterContest && (
        <section className="tile grid justify-items-center gap-3 rounded-3xl bg-opponent p-5 text-center text-paper">
          <h2 className="text-3xl font-extrabold">A contest has started</h2>
          <Link
            href={`/classes/${view.id}/contest`}
            className="button large border-paper bg-paper text-ink"
          >
            Enter the contest
          </Link>
        </section>
      )}
    </div>
  );
}
