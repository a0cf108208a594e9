import { Skull, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useWords } from "@/app/_ui/words/words";
import { stepsOf } from "@/lib/game/move";
import type { Rules } from "@/lib/game/rules";
import { describeRules, symbolOf } from "./words/phrases";

/** The rules, how many heaps they are played on, and the paragraph's CSS classes. */
type Props = { rules: Rules; heaps?: number; className?: string };

/** The rules in symbols, and then in a sentence. */
export function RulesLine({ rules, heaps = 1, className }: Props): ReactNode {
  const words = useWords();
  return (
    <p className={className}>
      <RuleSymbols rules={rules} />
      <span className="mt-[0.3em] block">{describeRules(words, rules, heaps)}</span>
    </p>
  );
}

/**
 * The rules in symbols: each step, and whether reaching 0 wins or loses. It is sized in ems, so it
 * scales with the text around it.
 */
export function RuleSymbols({ rules }: { rules: Rules }): ReactNode {
  const t = useTranslations();
  return (
    <span aria-hidden className="rule-symbols">
      {stepsOf(rules).map((step) => (
        <span key={step} dir="ltr" translate="no" className="step">
          {symbolOf(t, rules, step)}
        </span>
      ))}
      {rules.last === "wins" ? (
        <span className="goal text-player">
          <Trophy />
          {t("board.rules.ending.normal")}
        </span>
      ) : (
        <span className="goal tile bg-danger text-paper">
          <Skull />
          {t("board.rules.ending.reverse")}
        </span>
      )}
    </span>
  );
}
