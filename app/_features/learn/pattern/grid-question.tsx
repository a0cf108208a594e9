import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { symbolOf } from "@/app/_features/board/words/phrases";
import { math, strong } from "@/app/_ui/tags";
import type { FixedRules } from "@/lib/game/rules";
import { afterMove, legalMoves, stateAt } from "@/lib/game/state";
import { itemAt } from "@/lib/lists";
import type { MarkState } from "./number-grid";

/** The rules, the chosen number, and what is known of any other. */
type GridQuestionProps = {
  rules: FixedRules;
  number: number;
  stateOf: (number: number) => MarkState;
};

/** Shows where the chosen number leads, with what is known of those numbers. */
export function GridQuestion({ rules, number, stateOf }: GridQuestionProps): ReactNode {
  const t = useTranslations();
  return (
    <div aria-live="polite">
      <p className="text-xl font-extrabold">{t("learn.explorer.question", { number })}</p>
      <p className="flex flex-wrap justify-center gap-x-4 text-sm text-muted">
        {legalMoves(stateAt(rules, [number])).map((move) => {
          const position = afterMove(stateAt(rules, [number]), move).position;
          const left = itemAt(position, 0);
          return (
            <span key={move.step}>
              {t.rich(`learn.explorer.leadsTo.${stateOf(left)}`, {
                step: symbolOf(t, rules, move.step),
                left,
                math,
                strong,
              })}{" "}
            </span>
          );
        })}
      </p>
    </div>
  );
}
