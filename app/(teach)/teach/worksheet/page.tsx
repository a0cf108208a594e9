import type { ReactNode } from "react";
import { StillSecret } from "@/app/_features/learn/pattern/answers";
import { describeProblem } from "@/app/_features/practice/link-problems";
import { DealSheet } from "@/app/_features/teach/deal-sheet";
import { Sheet } from "@/app/_features/teach/worksheet";
import { RulesForm, sheetLink } from "@/app/_features/teach/worksheet-form";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { BackArrow } from "@/app/_ui/back-arrow";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import { PrintButton } from "@/app/_ui/print-button";
import { getWords } from "@/app/_ui/words/get-words";
import { askedRules } from "@/lib/practice/asked-rules";
import { SHEETS } from "@/lib/practice/deal-sheet";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { isRuleSecret } from "@/lib/server/auth/viewer";

export const generateMetadata: PageMetadata = titled("teach.worksheet.tabTitle");

/** A worksheet or its answer sheet. The rules come from the query string, as in a practice link. */
export default async function WorksheetPage(props: QueryProps): Promise<ReactNode> {
  const words = await getWords();
  const { t } = words;
  const query = await readQuery(props);
  const { rules, grade, problem } = askedRules(query);
  const sheet = Math.min(parseId(query.sheet) ?? 1, SHEETS);
  const request = grade ? { grade, sheet } : { rules };
  const wantsAnswers = query.answers !== undefined;
  const withAnswers = wantsAnswers && !(await isRuleSecret());
  return (
    <div className="page max-w-3xl gap-4 print:block print:max-w-none print:p-0">
      <div className="grid grid-cols-1 justify-items-start gap-3 print:hidden">
        <div>
          <Link href="/teach" className="link inline-block py-2">
            <BackArrow />
            {t("teach.page.tabTitle")}
          </Link>
          <h1>{withAnswers ? t("teach.worksheet.answersTitle") : t("teach.worksheet.title")}</h1>
        </div>
        {wantsAnswers && !withAnswers && <StillSecret />}
        {problem && (
          <Notice>
            {describeProblem(words, problem)} {t("practice.linkProblems.classicInstead")}
          </Notice>
        )}
        <div className="flex flex-wrap gap-2">
          <PrintButton />
          <Link href={sheetLink(request, !withAnswers)} className="button">
            {withAnswers ? t("teach.worksheet.title") : t("teach.worksheet.answersTitle")}
          </Link>
          {grade && (
            <Link
              href={sheetLink({ grade, sheet: (sheet % SHEETS) + 1 }, withAnswers)}
              className="button"
            >
              {t("teach.worksheet.deals.others")}
            </Link>
          )}
        </div>
      </div>
      <div className="print:hidden">
        <RulesForm key={sheetLink(request, withAnswers)} rules={rules} withAnswers={withAnswers} />
      </div>
      {grade ? (
        <DealSheet grade={grade} sheet={sheet} withAnswers={withAnswers} />
      ) : (
        <Sheet rules={rules} withAnswers={withAnswers} />
      )}
    </div>
  );
}
