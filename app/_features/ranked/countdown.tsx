"use client";

import { Flame } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RefreshNow } from "@/app/_transport/refresh";
import { useCountdown } from "@/app/_ui/browser/use-countdown";
import { Link } from "@/app/_ui/link";
import { LocalTime } from "@/app/_ui/local-time";
import type { DayEnd } from "@/lib/calendar";

/** Counts down to the next set. */
export function Countdown(end: DayEnd): ReactNode {
  const t = useTranslations();
  const secondsLeft = useCountdown(end.serverNow, end.endsAt);
  if (secondsLeft === 0) return <Midnight />;
  return (
    <p className="text-center text-muted">
      {t.rich("ranked.countdown.nextSet", {
        time: () => <LocalTime moment={new Date(end.endsAt).toISOString()} part="time" />,
        clock: () => <Clock seconds={secondsLeft} />,
      })}
    </p>
  );
}

/** Warns that the player's streak ends with the day, and counts down the time left. */
export function StreakWarning({ streak, ...end }: DayEnd & { streak: number }): ReactNode {
  const t = useTranslations();
  const secondsLeft = useCountdown(end.serverNow, end.endsAt);
  if (secondsLeft === 0) return <Midnight />;
  return (
    <p className="flex items-start gap-2 font-semibold">
      <Flame className="size-6 text-opponent" />
      <span>
        {t.rich("ranked.countdown.streakEnds", {
          streak,
          clock: () => <Clock seconds={secondsLeft} />,
        })}
      </span>
    </p>
  );
}

/** Leads from an earlier day's set to today's. */
export function NewSetLink(): ReactNode {
  const t = useTranslations();
  return (
    <p className="text-center">
      <Link href="/daily" className="link">
        {t("ranked.countdown.ready")}
      </Link>
    </p>
  );
}

/** Replaces a countdown that has reached zero, and refreshes the page for the new day. */
function Midnight(): ReactNode {
  return (
    <>
      <NewSetLink />
      <RefreshNow />
    </>
  );
}

/** A number of seconds, as hh:mm:ss. */
function Clock({ seconds }: { seconds: number }): ReactNode {
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return (
    <strong role="timer" className="text-ink tabular-nums">
      {parts.map((part) => String(part).padStart(2, "0")).join(":")}
    </strong>
  );
}
