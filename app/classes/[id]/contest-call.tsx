import type { ReactNode } from "react";
import { useContestElsewhere } from "@/app/_sprint/use-run-in-play";
import { Link } from "@/app/_ui/link";
import type { ClassView } from "@/lib/server/classes/views";

/** Calls a member to the open contest, or back to their run in it, until that run is over. */
export function ContestCall({ view }: { view: ClassView }): ReactNode {
  const path = `/classes/${view.id}/contest`;
  // The tab knows of its own run before the view does, as when Back shows an earlier view.
  const isInThisTab = useContestElsewhere() === path;
  const isInPlay = isInThisTab || view.admission === "in-play";
  // The region is there even while it is empty, so that a screen reader hears the call appear.
  return (
    <div aria-live="polite" className="empty:absolute print:hidden">
      {(isInPlay || view.admission === "open") && (
        <section className="tile grid justify-items-center gap-3 rounded-3xl bg-opponent p-5 text-center text-paper">
          <h2 className="text-3xl font-extrabold">
            {isInPlay ? "Your run is still going" : "A contest has started"}
          </h2>
          <Link href={path} className="button large border-paper bg-paper text-ink">
            {isInPlay ? "Carry on" : "Enter the contest"}
          </Link>
        </section>
      )}
    </div>
  );
}
