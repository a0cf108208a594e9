"use client";

import { useRouter } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import { Link } from "../_components/link";
import { refreshIfUp } from "../_components/refresher";

/** The server's time as it made the page, and the moment of the next set, both in milliseconds. */
type Props = { serverNow: number; nextAt: number };

/** Counts down to the next set by the server's clock, and fetches that set at zero. */
export function Countdown({ serverNow, nextAt }: Props): ReactNode {
  const router = useRouter();
  const [secondsLeft, setSecondsLeft] = useState<number | null>(null);
  useEffect(() => {
    // The device's clock may be set wrongly, so it only measures the time since the page came.
    const deadline = Date.now() + nextAt - serverNow;
    let timer = setTimeout(tick);
    /** Shows the time left, and waits for the next whole second. */
    function tick(): void {
      const left = deadline - Date.now();
      setSecondsLeft(Math.max(0, Math.ceil(left / 1000)));
      if (left > 0) timer = setTimeout(tick, left % 1000 || 1000);
      else void refreshIfUp(router);
    }
    return () => clearTimeout(timer);
  }, [serverNow, nextAt, router]);

  if (secondsLeft === null)
    return <p className="text-center text-muted">The next set comes at midnight UTC.</p>;
  if (secondsLeft === 0)
    return (
      <p className="text-center">
        <Link href="/daily" className="link">
          A new set is ready
        </Link>
      </p>
    );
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
function formatClock(seconds: number): string {
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}
