"use client";

import type { ReactNode } from "react";
import { DeadEnd } from "@/app/_ui/dead-end";
import { explain } from "@/app/_words/explain";

/** Shown when a page can't be made. */
export default function ErrorPage(): ReactNode {
  return (
    <DeadEnd figure="÷0" title="That didn't load" text={explain({ refusal: "unavailable" })}>
      <button className="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </DeadEnd>
  );
}
