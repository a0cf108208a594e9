import type { ReactNode } from "react";
import { RulesLine } from "@/app/_features/board/rules-line";
import { describeProblem } from "@/app/_features/practice/link-problems";
import { Notice } from "@/app/_ui/notice";
import { linkTo, strong } from "@/app/_ui/tags";
import { useWords } from "@/app/_ui/words/words";
import { askedRules } from "@/lib/practice/asked-rules";
import { DEFAULT_GRID_END, gridEndIn, learnLink, retryLink } from "@/lib/practice/link";
import type { Query } from "@/lib/query";
import { Explorer } from "./explorer";
import { StillSecret } from "./pattern/answers";
import { Clues, Spoilers } from "./spoilers";

/** A grid on which to work out the pattern of any rules, followed by clues and the answers. */
export function LearnView({
  query,
  isRuleSecret,
}: {
  query: Query;
  isRuleSecret: boolean;
}): ReactNode {
  const words = useWords();
  const { t } = words;
  const { rules, problem } = askedRules({ ...query, grade: undefined });
  const upTo = gridEndIn(query);
  // A link leaves out whatever is the default, so only classic MARK's has no parameters.
  const isClassic = learnLink(rules, DEFAULT_GRID_END) === "/learn";
  return (
    <div className="page max-w-3xl gap-3 pt-4 short:gap-2 short:pt-2">
      <h1 className="text-3xl sm:text-4xl short:-order-2 short:text-xl">
        {t("shell.places.learn")}
      </h1>
      {problem && (
        <Notice>
          {describeProblem(words, problem)} {t("practice.linkProblems.classicInstead")}
        </Notice>
      )}
      <RulesLine rules={rules} className="text-sm font-semibold sm:text-base" />
      {/* On the smallest phones it follows the grid, which it would push under the question. */}
      <p className="text-sm text-muted max-[23rem]:order-1 sm:text-base">
        {t.rich("learn.explorer.intro", { strong })} {t(`learn.method.zero.${rules.last}`)}{" "}
        {t("learn.method.direction")}
      </p>
      <Explorer key={learnLink(rules, upTo)} rules={rules} upTo={upTo} />
      <div className="order-2 grid grid-cols-1 gap-[inherit]">
        <p className="text-muted">
          {t.rich("learn.explorer.practiceLink", { link: linkTo(retryLink(rules, [])) })}
        </p>
        {isClassic && <Clues />}
        {isRuleSecret ? <StillSecret /> : <Spoilers />}
      </div>
    </div>
  );
}
