import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ruleGroups } from "@/app/_features/board/words/rule-groups";
import { Choices } from "@/app/_ui/choices";
import { Disclosure } from "@/app/_ui/disclosure";
import type { Rules } from "@/lib/game/rules";
import { practiceLink } from "@/lib/practice/link";
import { withParameter } from "@/lib/query";

const PATH: string = "/teach/worksheet";

/** The form that asks for a sheet for other rules. */
export function RulesForm({
  rules,
  withAnswers,
}: {
  rules: Rules;
  withAnswers: boolean;
}): ReactNode {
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
export function sheetLink(rules: Rules, withAnswers: boolean): string {
  const link = practiceLink({ rules }, PATH);
  return withAnswers ? withParameter(link, "answers", "yes") : link;
}
