"use client";

import type { ReactNode } from "react";
import { useBrowserValue } from "@/app/_browser/use-browser-value";

/** A moment in ISO form, and whether to show its date or its time of day. */
type Props = { moment: string; part?: "date" | "time" };

const STYLES: Record<"date" | "time", Intl.DateTimeFormatOptions> = {
  date: { dateStyle: "long" },
  time: { timeStyle: "short" },
};

// Making a format is slow, and a teacher's table has hundreds of dates.
const formats: Map<string, Intl.DateTimeFormat> = new Map();

/** A moment's date or time in the viewer's own time zone. Until the scripts have loaded, it is UTC's. */
export function LocalTime({ moment, part = "date" }: Props): ReactNode {
  const timeZone = useTimeZone();
  const key = `${part} ${timeZone}`;
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat("en-GB", { ...STYLES[part], timeZone });
  formats.set(key, format);
  return <time dateTime={moment}>{format.format(new Date(moment))}</time>;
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
