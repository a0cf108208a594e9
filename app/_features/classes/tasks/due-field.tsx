"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { useTimeZone } from "@/app/_ui/local-time";
import { dayOf } from "@/lib/calendar";
import { wallClockIn } from "@/lib/wall-clock";

/** The due date field. It also sends the browser's time zone, in which the date is read. */
export function DueField({ dueAt }: { dueAt?: string | null }): ReactNode {
  const t = useTranslations();
  const zone = useTimeZone();
  const day = dueAt ? dayOf(wallClockIn(zone).read(new Date(dueAt))) : "";
  return (
    <>
      <input type="hidden" name="zone" value={zone} />
      <Field
        key={day}
        label={t("tasks.dueDate.label")}
        name="due"
        type="date"
        required={false}
        defaultValue={day}
        help={t("tasks.dueDate.help")}
      />
    </>
  );
}
