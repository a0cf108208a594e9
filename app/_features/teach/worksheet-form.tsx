import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ruleGroups } from "@/app/_features/board/words/rule-groups";
import { Choices } from "@/app/_ui/choices";
import { Disclosure } from "@/app/_ui/disclosure";
import { Link } from "@/app/_ui/link";
import type { FixedRules } from "@/lib/game/rules";
import { GRADES, type Grade } from "@/lib/game/tiles/grades";
import { practiceLink } from "@/lib/practice/link";
import { withParameter } from "@/lib/query";

const PATH: string = "/teach/worksheet";

/** Which worksheet is wanted: one for some rules, or a numbered sheet of a grade's deals. */
export type SheetRequest = { rules?: FixedRules; grade?: Grade; sheet?: number };

/** The form that asks for a sheet for other rules, and a link to each grade's deals. */
export function RulesForm({
  rules,
  withAnswers,
}: {
  rules: FixedRules;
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
      <div className="mt-4 flex flex-wrap gap-2">
        {GRADES.map((grade) => (
          <Link key={grade} href={sheetLink({ grade }, withAnswers)} className="button small">
            {t("board.rules.tiles.nameWithGrade", { grade })}
          </Link>
        ))}
      </div>
    </Disclosure>
  );
}

/** Links to a worksheet, or to its answer sheet. */
export function sheetLink({ sheet, ...request }: SheetRequest, withAnswers: boolean): string {
  const first = practiceLink(request, PATH);
  const link = sheet ? withParameter(first, "sheet", sheet) : first;
  return withAnswers ? withParameter(link, "answers", "yes") : link;
}
