import { CircleQuestionMark } from "lucide-react";
import { useState, type KeyboardEvent, type ReactNode } from "react";
import { useWords } from "@/app/_ui/words/words";
import { isTiles, type Rules } from "@/lib/game/rules";
import { RuleSymbols } from "./rules-line";
import { describeRules } from "./words/phrases";

/**
 * A game's rules and number of heaps. When `isOver`, the rules button leaves the tab order, so that
 * Tab reaches "Play again" first.
 */
type Props = { rules: Rules; heaps: number; isOver: boolean };

const BUBBLE: string =
  "card absolute inset-x-0 top-full z-10 mx-auto max-w-sm rounded-2xl border-ink p-3 font-semibold shadow-xl";

/**
 * The rules in symbols, on a button that shows them as a sentence. Screen readers always get the
 * sentence.
 */
export function BoardRules({ rules, heaps, isOver }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const [isAsked, setAsked] = useState(false);

  /** Hides the sentence on Escape. */
  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === "Escape") setAsked(false);
  }

  return (
    <div className="flex justify-center">
      <button
        tabIndex={isOver ? -1 : 0}
        aria-expanded={isAsked}
        onClick={() => setAsked(!isAsked)}
        onBlur={() => setAsked(false)}
        onKeyDown={onKeyDown}
        className="flex min-h-11 items-center gap-1.5 rounded-xl py-1 short:min-h-9"
      >
        <span className="sr-only">{t("ui.labels.rules")}</span>
        <RuleSymbols rules={rules} goalOnly={isTiles(rules)} />
        <CircleQuestionMark className="text-muted" />
      </button>
      <p className={isAsked ? BUBBLE : "sr-only"}>{describeRules(words, rules, heaps)}</p>
    </div>
  );
}
