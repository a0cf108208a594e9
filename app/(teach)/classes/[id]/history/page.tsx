import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { BackToClass } from "@/app/_features/classes/back-to-class";
import { History } from "@/app/_features/classes/results/history";
import { requireTeacher, type ClassProps } from "@/app/_features/classes/rights";
import { titled, type PageMetadata } from "@/app/_shell/metadata";

export const generateMetadata: PageMetadata = titled("classes.history.tabTitle");

/** Every task and tournament that a class has had. */
export default async function HistoryPage(props: ClassProps): Promise<ReactNode> {
  const t = await getTranslations();
  const teacher = await requireTeacher(props, "/history");
  return (
    <div className="page">
      <div>
        <BackToClass rights={teacher} />
        <h1>{t("classes.history.title")}</h1>
      </div>
      <History teacher={teacher} />
    </div>
  );
}
