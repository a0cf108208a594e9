"use client";

import { useFormatter, type DateTimeFormatOptions } from "next-intl";
import type { ReactNode } from "react";
import { useBrowserValue } from "./browser/use-browser-value";

/** A moment in ISO form, and whether to show its date or its time of day. */
type Props = { moment: string; part?: "date" | "time" };

const STYLES: Record<"date" | "time", DateTimeFormatOptions> = {
  date: { dateStyle: "long" },
  time: { timeStyle: "short" },
};

/** A timestamp's date or time in the viewer's time zone. Until hydration it is shown in UTC. */
export function LocalTime({ moment, part = "date" }: Props): ReactNode {
  const format = useFormatter();
  const timeZone = useTimeZone();
  // The server's locale data may be older than the browser's and format the same date differently,
  // so the hydration warning is suppressed.
  return (
    <time dateTime={moment} suppressHydrationWarning>
      {format.dateTime(new Date(moment), { ...STYLES[part], timeZone })}
    </time>
  );
}

/** Gives the name of the viewer's time zone. The server doesn't know it, and says UTC. */
export function useTimeZone(): string {
  return useBrowserValue(browserTimeZone, "UTC");
}

let knownTimeZone: string | undefined;

/** Asks the browser for its time zone, once. */
function browserTimeZone(): string {
  knownTimeZone ??= new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return knownTimeZone;
}
