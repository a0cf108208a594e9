import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ruleGroups } from "@/app/_features/board/words/rule-groups";
import { describeProblem } from "@/app/_features/practice/link-problems";
import { Sheet } from "@/app/_features/teach/worksheet";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { BackArrow } from "@/app/_ui/back-arrow";
import { Choices } from "@/app/_ui/choices";
import { Disclosure } from "@/app/_ui/disclosure";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import { PrintButton } from "@/app/_ui/print-button";
import { getWords } from "@/app/_ui/words/get-words";
import type { Rules } from "@/lib/game/rules";
import { askedRules } from "@/lib/practice/asked-rules";
import { practiceLink } from "@/lib/practice/link";
import { readQuery, withParameter, type QueryProps } from "@/lib/query";

export const generateMetadata: PageMetadata = titled("teach.worksheet.tabTitle");

const PATH: string = "/teach/worksheet";

/** A worksheet for the rules in the address, which are written as in a practice link, or its answer sheet. */
export default async function WorksheetPage(props: QueryProps): Promise<ReactNode> {
  const words = await getWords();
  const { t } = words;
  const query = await readQuery(props);
  const { rules, problem } = askedRules(query);
  const withAnswers = query.answers !== undefined;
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
        {problem && (
          <Notice>
            {describeProblem(words, problem)} {t("practice.linkProblems.classicInstead")}
          </Notice>
        )}
        <div className="flex flex-wrap gap-2">
          <PrintButton />
          <Link href={sheetLink(rules, !withAnswers)} className="button">
            {withAnswers ? t("teach.worksheet.title") : t("teach.worksheet.answersTitle")}
          </Link>
        </div>
      </div>
      <div className="print:hidden">
        <RulesForm key={sheetLink(rules, withAnswers)} rules={rules} withAnswers={withAnswers} />
      </div>
      <Sheet rules={rules} withAnswers={withAnswers} />
    </div>
  );
}

/** The form that asks for a sheet for other rules. */
function RulesForm({ rules, withAnswers }: { rules: Rules; withAnswers: boolean }): ReactNode {
  const t = useTranslations();
  const chosen: Record<string, string[]> = {
    subtract: rules.subtract.map(String),
    divide: [String(rules.divide)],
    last: [rules.last],
  };
  return (
    <Disclosure summary={t("teach.worksheet.form.title")}>
      <form action={PATH} className="flex flex-wrap items-end gap-x-10 gap-y-3">
        {ruleGroups(t).map((group) => (
          <Choices key={group.name} {...group} chosen={chosen[group.name]} />
        ))}
        {withAnswers && <input type="hidden" name="answers" value="yes" />}
        <button className="button">{t("teach.worksheet.form.submit")}</button>
      </form>
    </Disclosure>
  );
}

/** Links to the worksheet for some rules, or to its answer sheet. */
function sheetLink(rules: Rules, withAnswers: boolean): string {
  const link = practiceLink({ rules }, PATH);
  return withAnswers ? withParameter(link, "answers", "yes") : link;
}
