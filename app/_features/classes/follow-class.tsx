"use client";

import { useRef, type ReactNode } from "react";
import { steadyPace } from "@/app/_transport/paces";
import { refreshForNews } from "@/app/_transport/refresh";
import type { Pulse } from "@/lib/server/classes/pulse";
import { PollNotice } from "./poll-notice";
import { usePulse } from "./pulse";
import { gapBeforeFetching, type Liveness } from "./use-live-view";

const LIVENESS: Liveness = { pace: steadyPace, rosterMs: 0, playMs: 8000 };

/** Refreshes a server-rendered teacher's page when the class's pulse differs from `pulse`. */
export function FollowClass({ address, pulse }: { address: string; pulse: Pulse }): ReactNode {
  const drawnAt = useRef(0);
  const status = usePulse(address, LIVENESS.pace, async (latest) => {
    const gap = latest ? gapBeforeFetching(pulse, latest, LIVENESS) : 0;
    if (gap === null) return false;
    if (Date.now() - drawnAt.current < gap) return true;
    drawnAt.current = Date.now();
    return refreshForNews();
  });
  return <PollNotice status={status} />;
}
