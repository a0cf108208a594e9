"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DownloadLink } from "@/app/_ui/download-link";
import { useTimeZone } from "@/app/_ui/local-time";

/** Downloads a class's results, with their times in the teacher's own zone. */
export function ResultsLink({ classId }: { classId: number }): ReactNode {
  const t = useTranslations();
  const query = new URLSearchParams({ zone: useTimeZone() });
  return (
    <DownloadLink
      href={`/classes/${classId}/workbook?${query}`}
      className="button small justify-self-start"
    >
      {t("classes.results.download")}
    </DownloadLink>
  );
}
