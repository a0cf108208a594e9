"use client";

import { unstable_isUnrecognizedActionError } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { DeadEnd } from "./_components/dead-end";
import { explain } from "./_components/explain";

/** Shown when a page can't be made. A form from before a deployment just reloads. */
export default function ErrorPage({ error }: { error: Error }): ReactNode {
  useEffect(() => {
    if (unstable_isUnrecognizedActionError(error)) location.reload();
  }, [error]);
  return (
    <DeadEnd figure="÷0" title="That didn't load" text={explain({ refusal: "unavailable" })}>
      <button className="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </DeadEnd>
  );
}
