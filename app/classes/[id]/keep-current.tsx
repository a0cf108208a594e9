"use client";

import { useRouter } from "next/navigation";
import { useTransition, type ReactNode } from "react";
import { PAUSED, usePoll } from "@/app/_browser/use-poll";

/** Redraws the page whenever `address` says that it is out of date, and says so if it stops asking. */
export function KeepCurrent({ address, everyMs }: { address: string; everyMs: number }): ReactNode {
  const router = useRouter();
  const [redrawing, startRedraw] = useTransition();
  const paused = usePoll(
    redrawing ? null : address,
    async () => startRedraw(router.refresh),
    everyMs,
  );
  return (
    <div aria-live="polite" className="fixed inset-x-4 bottom-4 z-20 mx-auto max-w-[36em]">
      {paused && (
        <p className="card border-opponent text-center font-semibold shadow-xl">{PAUSED}</p>
      )}
    </div>
  );
}
