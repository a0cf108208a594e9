import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ProgressPanels } from "@/app/_features/progress/panels";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { dayOf } from "@/lib/calendar";
import { requireViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { readProgress } from "@/lib/server/progress/progress";

export const generateMetadata: PageMetadata = titled("progress.page.tabTitle");

/** How the signed-in player is getting on. */
export default async function ProgressPage(): Promise<ReactNode> {
  const t = await getTranslations();
  const viewer = await requireViewer("/progress");
  const { db, now } = context();
  const today = dayOf(now());
  const progress = await readProgress(db, viewer.id, today);
  return (
    <div className="page max-w-4xl gap-4">
      <h1>{t("progress.page.title")}</h1>
      <ProgressPanels own progress={progress} today={today} />
    </div>
  );
}
