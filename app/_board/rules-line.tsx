import { Skull, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { describeRules, symbolOf } from "@/app/_words/phrases";
import { stepsOf } from "@/lib/game/move";
import type { Rules } from "@/lib/game/rules";

/** Some rules, how many heaps they are played on, and the sentence's classes. */
type Props = { rules: Rules; heaps?: number; className?: string };

/** The rules in symbols, and then in a sentence. */
export function RulesLine({ rules, heaps = 1, className }: Props): ReactNode {
  return (
    <p className={className}>
      <RuleSymbols rules={rules} />
      <span className="mt-[0.3em] block">{describeRules(rules, heaps)}</span>
    </p>
  );
}

/** The moves as their buttons show them, and what reaching 0 does. It is sized in ems. */
export function RuleSymbols({ rules }: { rules: Rules }): ReactNode {
  return (
    <span aria-hidden className="rule-symbols">
      {stepsOf(rules).map((step) => (
        <span key={step} translate="no" className="step">
          {symbolOf(rules, step)}
        </span>
      ))}
      {rules.last === "wins" ? (
        <span className="goal text-player">
          <Trophy />
          Reaching 0 wins
        </span>
      ) : (
        <span className="goal tile bg-danger text-paper">
          <Skull />
          Reverse: reaching 0 loses
        </span>
      )}
    </span>
  );
}
