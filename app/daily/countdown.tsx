"use client";

import { useEffect, type ReactNode } from "react";
import { refreshIfUp } from "@/app/_browser/refresh";
import { useCountdown } from "@/app/_browser/use-countdown";
import { Link } from "@/app/_ui/link";

/** The server's time as it made the page, and the moment of the next set, both in milliseconds. */
type Props = { serverNow: number; nextAt: number };

/** Counts down to the next set by the server's clock, and fetches that set at zero. */
export function Countdown({ serverNow, nextAt }: Props): ReactNode {
  const secondsLeft = useCountdown(serverNow, nextAt);
  useEffect(() => {
    if (secondsLeft === 0) void refreshIfUp();
  }, [secondsLeft]);

  if (secondsLeft === null) {
    return <p className="text-center text-muted">The next set comes at midnight UTC.</p>;
  }
  if (secondsLeft === 0) {
    return (
      <p className="text-center">
        <Link href="/daily" className="link">
          A new set is ready
        </Link>
      </p>
    );
  }
  const localTime = new Date(nextAt).toLocaleTimeString(undefined, { timeStyle: "short" });
  return (
    <p className="text-center text-muted">
      Next set at {localTime} your time, in{" "}
      <strong role="timer" className="text-ink tabular-nums">
        {formatClock(secondsLeft)}
      </strong>
    </p>
  );
}

/** Writes seconds as hours, minutes and seconds. */
function formatClock(totalSeconds: number): string {
  const hours = Math.floor(totalSeconds / 3600);
  const minutes = Math.floor(totalSeconds / 60) % 60;
  const seconds = totalSeconds % 60;
  return [hours, minutes, seconds].map((part) => String(part).padStart(2, "0")).join(":");
}
