import type { ReactNode } from "react";
import type { PollStatus } from "@/app/_browser/polling";
import { POLL_TROUBLE } from "@/app/_words/polling";

/** Says, in front of a class's page, that it may be out of date. Taps go through to the page. */
export function PollNotice({ status }: { status: PollStatus }): ReactNode {
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-4 bottom-20 z-20 mx-auto max-w-[36em] print:hidden"
    >
      {status !== "live" && (
        <p className="card border-2 border-opponent py-3 text-center font-semibold shadow-xl">
          {POLL_TROUBLE[status]}
        </p>
      )}
    </div>
  );
}
