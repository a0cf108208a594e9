"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { useTimeZone } from "@/app/_ui/local-time";
import type { Day } from "@/lib/calendar";

/** The due date field. It also sends the browser's time zone, in which the date is read. */
export function DueField({ dueOn }: { dueOn?: Day | null }): ReactNode {
  const t = useTranslations();
  const zone = useTimeZone();
  const day = dueOn ?? "";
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
