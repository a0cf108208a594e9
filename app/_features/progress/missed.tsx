import type { ReactNode } from "react";
import { describePosition, describeRules, symbolOf } from "@/app/_features/board/words/phrases";
import { Link } from "@/app/_ui/link";
import { math } from "@/app/_ui/tags";
import { useWords, type Translate } from "@/app/_ui/words/words";
import { stepsOf } from "@/lib/game/move";
import { MARK, type FixedRules } from "@/lib/game/rules";
import { retryLink } from "@/lib/practice/link";
import type { Puzzle } from "@/lib/progress/decisions";

/** A position in which the player went wrong. `note` is shown under it or, if absent, `times`. */
type MissedPuzzle = Puzzle & { note?: string; times?: number };

/** Positions in which the player went wrong, each as a link to play it in practice. */
export function Missed({ puzzles }: { puzzles: MissedPuzzle[] }): ReactNode {
  const words = useWords();
  const { t } = words;
  return (
    <ul className="flex flex-wrap justify-center gap-2 text-center">
      {puzzles.map(({ rules, position, note, times }, index) => (
        <li key={index} className="grid max-w-40 grow basis-22">
          <Link
            href={retryLink(rules, position)}
            title={describeRules(words, rules, position.length)}
            className="grid content-center rounded-2xl border-2 border-line px-1 py-2 text-xs text-muted hover:border-player"
          >
            <span className="sr-only">{t("progress.missed.playOut")} </span>
            <strong
              className={`font-extrabold text-player underline underline-offset-3 ${position.length > 1 ? "text-lg" : "text-2xl"}`}
            >
              {describePosition(t, position)}
            </strong>{" "}
            <span>{describeVariant(t, rules)}</span>{" "}
            <span className="font-semibold text-ink">
              {note ?? t("progress.missed.times", { times: times ?? 0 })}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** Says briefly how some rules differ from classic MARK's: "with −1 −2 ÷3, reverse". */
function describeVariant(t: Translate, rules: FixedRules): ReactNode {
  const isReverse = rules.last === "loses";
  const hasClassicSteps = rules.subtract.length === 1 && rules.divide === MARK.divide;
  if (hasClassicSteps) return isReverse && t("progress.missed.reverse");
  const steps = stepsOf(rules)
    .map((step) => symbolOf(t, rules, step))
    .join(" ");
  return t.rich(isReverse ? "progress.missed.withStepsReverse" : "progress.missed.withSteps", {
    steps,
    math,
  });
}
