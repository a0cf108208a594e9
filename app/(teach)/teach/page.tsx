import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { PlanCard } from "@/app/_features/teach/plan-card";
import { LESSONS } from "@/app/_features/teach/plans";
import { AtFront, WayChoice, WAYS, WithDevices } from "@/app/_features/teach/ways";
import { listed, type PageMetadata } from "@/app/_shell/metadata";
import { JumpLink } from "@/app/_ui/jump-link";
import { readQuery, type QueryProps } from "@/lib/query";
import { currentViewer } from "@/lib/server/auth/viewer";
import { listClasses } from "@/lib/server/classes/classes";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = listed(
  "/teach",
  "teach.page.tabTitle",
  "teach.page.description",
);

/** What MARK is for in a classroom, and its lessons. */
export default async function TeachPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const viewer = await currentViewer();
  const classes = viewer?.kind === "account" ? await listClasses(context(), viewer.id) : [];
  const taught = classes.filter(({ teaches }) => teaches);
  const { devices } = await readQuery(props);
  const way = WAYS.find((each) => each === devices) ?? (taught.length > 0 ? "each" : "none");
  return (
    <div className="page max-w-3xl">
      <h1>{t("teach.page.title")}</h1>
      <WayChoice way={way} />
      <p className="text-lg">{t("teach.page.intro")}</p>
      {way === "each" ? <WithDevices hasClasses={taught.length > 0} /> : <AtFront />}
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
        <PlanCard
          key={plan.title}
          plan={plan}
          number={index + 1}
          way={way}
          classes={taught}
          isRuleSecret={viewer?.isRuleSecret ?? false}
        />
      ))}
    </div>
  );
}
