"use client";

import type { ReactNode } from "react";
import { useCountdown } from "@/app/_ui/browser/use-countdown";

/** A contest's minutes and seconds left. Both times are the server's, in milliseconds. */
export function TimeLeft({ serverNow, endsAt }: { serverNow: number; endsAt: number }): ReactNode {
  const seconds = useCountdown(serverNow, endsAt);
  return (
    <strong role="timer" className="text-[3em]/none font-extrabold text-opponent tabular-nums">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </strong>
  );
}
