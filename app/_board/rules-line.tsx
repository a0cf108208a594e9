import type { ReactNode } from "react";
import { describeRules } from "@/app/_words/phrases";
import type { Rules } from "@/lib/game/rules";

/** Some rules, how many heaps they are played on, and the sentence's classes. */
type Props = { rules: Rules; heaps?: number; className?: string };

/** The rules in a sentence, with a badge where reaching 0 loses. */
export function RulesLine({ rules, heaps = 1, className }: Props): ReactNode {
  const reverse = rules.last === "loses";
  return (
    <p className={className}>
      {reverse && (
        <strong className="tile my-1 me-2 inline-block rounded-full bg-danger px-3 py-0.5 text-base text-paper">
          <span aria-hidden>⇄ </span>Reverse: reaching 0 loses
        </strong>
      )}
      <span className={reverse ? "block" : ""}>{describeRules(rules, heaps)}</span>
    </p>
  );
}
