"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTimeZone } from "@/app/_ui/local-time";

/** Downloads a class's results, with their times in the teacher's own zone. */
export function ResultsLink({ classId }: { classId: number }): ReactNode {
  const t = useTranslations();
  const query = new URLSearchParams({ zone: useTimeZone() });
  return (
    <a href={`/classes/${classId}/workbook?${query}`} className="button small justify-self-start">
      {t("download.downloadResults")}
    </a>
  );
}
