import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { PlanCard } from "@/app/_features/teach/plan-card";
import { LESSONS } from "@/app/_features/teach/plans";
import { listed, type PageMetadata } from "@/app/_shell/metadata";
import { JumpLink } from "@/app/_ui/jump-link";
import { Link } from "@/app/_ui/link";
import { currentViewer } from "@/lib/server/auth/viewer";
import { listClasses } from "@/lib/server/classes/classes";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = listed(
  "/teach",
  "teach.page.tabTitle",
  "teach.page.description",
);

const TOOLS = ["noAccount", "whoIsStuck", "eachOther"] as const;

/** What MARK is for in a classroom, and its lessons. */
export default async function TeachPage(): Promise<ReactNode> {
  const t = await getTranslations();
  const viewer = await currentViewer();
  const classes = viewer?.kind === "account" ? await listClasses(context(), viewer.id) : [];
  const taught = classes.filter(({ teaches }) => teaches);
  return (
    <div className="page max-w-3xl">
      <h1>{t("teach.page.title")}</h1>
      <p className="text-lg">{t("teach.page.intro")}</p>
      <dl className="grid grid-cols-1 gap-3 sm:grid-cols-3">
        {TOOLS.map((tool) => (
          <div key={tool} className="card py-4">
            <dt className="font-bold">{t(`teach.page.tools.${tool}.title`)}</dt>
            <dd className="text-muted">{t(`teach.page.tools.${tool}.text`)}</dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-wrap gap-2">
        <Link href="/classes" className="button primary">
          {taught.length > 0 ? t("teach.page.classesLink") : t("teach.page.createClassLink")}
        </Link>
        <Link href="/teach/worksheet" className="button">
          {t("teach.page.worksheetLink")}
        </Link>
      </div>
      <nav aria-label={t("teach.page.lessonsTitle")} className="print:hidden">
        <p className="font-bold">{t("teach.page.lessonsIntro")}</p>
        <ol className="list-decimal ps-5">
          {LESSONS.map(({ title }, index) => (
            <li key={title}>
              <JumpLink to={`lesson-${index + 1}`} className="link inline-block py-2">
                {t(title)}
              </JumpLink>
            </li>
          ))}
        </ol>
      </nav>
      {LESSONS.map((plan, index) => (
        <PlanCard key={plan.title} plan={plan} number={index + 1} classes={taught} />
      ))}
    </div>
  );
}
