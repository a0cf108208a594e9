import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Lesson } from "@/app/_features/teach/lesson";
import { LESSONS } from "@/app/_features/teach/lessons";
import { withMessages } from "@/app/_shell/language/with-messages";
import { listed, type PageMetadata } from "@/app/_shell/metadata";
import { JumpLink } from "@/app/_ui/jump-link";
import { Link } from "@/app/_ui/link";
import { currentViewer } from "@/lib/server/auth/viewer";
import { listClasses } from "@/lib/server/classes/classes";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = listed(
  "/teach",
  "titles.teachWithMark",
  "descriptions.teach",
);

const TOOLS = ["noAccount", "whoIsStuck", "eachOther"] as const;

export default withMessages(TeachPage, []);

/** What MARK is for in a classroom, and three lessons. */
async function TeachPage(): Promise<ReactNode> {
  const t = await getTranslations();
  const viewer = await currentViewer();
  const classes = viewer?.kind === "account" ? await listClasses(context(), viewer.id) : [];
  const taught = classes.filter(({ teaches }) => teaches);
  return (
    <div className="page max-w-3xl">
      <h1>{t("teach.teachWithMark")}</h1>
      <p className="text-lg">{t("teach.twoPlayersTakeTurns")}</p>
      <dl className="grid grid-cols-1 gap-3 sm:grid-cols-3">
        {TOOLS.map((tool) => (
          <div key={tool} className="card py-4">
            <dt className="font-bold">{t(`teach.tools.${tool}.title`)}</dt>
            <dd className="text-muted">{t(`teach.tools.${tool}.text`)}</dd>
          </div>
        ))}
      </dl>
      <div className="flex flex-wrap gap-2">
        <Link href="/classes" className="button primary">
          {taught.length > 0 ? t("teach.yourClasses") : t("teach.makeAClass")}
        </Link>
        <Link href="/teach/worksheet" className="button">
          {t("teach.printAWorksheet")}
        </Link>
      </div>
      <nav aria-label={t("teach.lessons")} className="print:hidden">
        <p className="font-bold">{t("teach.thereAreThreeLessons")}</p>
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
        <Lesson key={plan.title} plan={plan} number={index + 1} classes={taught} />
      ))}
    </div>
  );
}
