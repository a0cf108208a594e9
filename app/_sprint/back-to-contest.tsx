import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";

/** Stands in for a page whose "Start" would end a contest's run, and leads back to that run's `path`. */
export function BackToContest({ heading, path }: { heading: string; path: string }): ReactNode {
  return (
    <div className="page max-w-md gap-4 text-center">
      <h1>{heading}</h1>
      <p className="font-semibold">
        Your contest run is still going. Finish it before you start another run.
      </p>
      <Link href={path} className="button primary large">
        Back to the contest
      </Link>
    </div>
  );
}
