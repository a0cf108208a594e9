import { Skull, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useWords } from "@/app/_ui/words/words";
import { stepsOf, type Step } from "@/lib/game/move";
import { isTiles, type Rules } from "@/lib/game/rules";
import type { Grade } from "@/lib/game/tiles/grades";
import { describeRules, symbolOf } from "./words/phrases";

/** Rules and how many heaps they are played on, or a grade of tiles; and the paragraph's CSS classes. */
type Props = ({ rules: Rules; heaps?: number } | { grade: Grade }) & { className?: string };

/** The rules in symbols, and then in a sentence. */
export function RulesLine(props: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  return (
    <p className={props.className}>
      {"grade" in props ? (
        <span className="rule-symbols">
          <span className="step">
            {t("board.rules.tiles.nameWithGrade", { grade: props.grade })}
          </span>
        </span>
      ) : (
        <RuleSymbols rules={props.rules} />
      )}
      <span className="mt-[0.3em] block">
        {"grade" in props
          ? t("board.rules.tiles.sentence")
          : describeRules(words, props.rules, props.heaps ?? 1)}
      </span>
    </p>
  );
}

/**
 * The rules in symbols: each step or tile, and whether reaching 0 wins or loses. It is sized in ems, so it
 * scales with the text around it.
 */
export function RuleSymbols({ rules, goalOnly }: { rules: Rules; goalOnly?: boolean }): ReactNode {
  const t = useTranslations();
  return (
    <span aria-hidden className="rule-symbols">
      {!goalOnly && (
        <Steps rules={rules} steps={isTiles(rules) ? rules.hands.player : stepsOf(rules)} />
      )}
      {!goalOnly && isTiles(rules) && (
        <Steps rules={rules} steps={rules.hands.opponent} areTheirs />
      )}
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

/** A symbol for each of some steps. */
function Steps({
  rules,
  steps,
  areTheirs,
}: {
  rules: Rules;
  steps: Step[];
  areTheirs?: boolean;
}): ReactNode {
  const t = useTranslations();
  return steps.map((step) => (
    <span key={step} dir="ltr" translate="no" className={areTheirs ? "step theirs" : "step"}>
      {symbolOf(t, rules, step)}
    </span>
  ));
}
