"use client";

import type { ReactNode } from "react";
import { classPace } from "@/app/_browser/paces";
import { refreshForNews } from "@/app/_browser/refresh";
import { usePoll } from "@/app/_browser/use-poll";
import { POLL_TROUBLE } from "@/app/_words/polling";

/** Redraws the page whenever `address` says that it is out of date. */
export function KeepCurrent({ address }: { address: string; everyMs: number }): ReactNode {
  const polling = usePoll(address, classPace, refreshForNews);
  return <p aria-live="polite">{polling !== "live" && POLL_TROUBLE[polling]}</p>;
}
