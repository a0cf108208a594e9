import type { ReactNode } from "react";
import { DeadEnd } from "@/app/_ui/dead-end";
import { PREVIEW_ADVICE, PREVIEW_HEADING } from "@/lib/server/preview";

/** Replaces every page on a preview deployment that has no database of its own. */
export function PreviewNotice(): ReactNode {
  return (
    <main id="main" lang="en" dir="ltr" className="wrap-anywhere">
      <DeadEnd figure="0" title={PREVIEW_HEADING} text={PREVIEW_ADVICE} />
    </main>
  );
}
