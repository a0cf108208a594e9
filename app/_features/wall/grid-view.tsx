import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { RuleSymbols } from "@/app/_features/board/rules-line";
import { describePosition } from "@/app/_features/board/words/phrases";
import { ClearMarks } from "@/app/_features/learn/pattern/clear-marks";
import { GridQuestion } from "@/app/_features/learn/pattern/grid-question";
import { NEXT_MARK, NumberGrid, type MarkState } from "@/app/_features/learn/pattern/number-grid";
import type { FixedRules } from "@/lib/game/rules";
import { markOf, successorsOf } from "@/lib/practice/marking";
import { range } from "@/lib/range";
import type { Marks } from "@/lib/wall/wall";
import { Answers, StepControls, useStepping } from "./asking";
import type { ViewProps } from "./view";

const GRID_ENDS: number[] = [32, 48, 64];

/** The numbers for the class to mark together. Nothing is checked until the teacher asks. */
export function GridView(props: ViewProps & { rules: FixedRules }): ReactNode {
  const t = useTranslations();
  const { wall, onChange, corner, controls, rules } = props;
  const { gridEnd, marks } = wall;
  const numbers = range(1, gridEnd);
  const [chosen, setChosen] = useState(() => numbers.find((number) => !marks[number]) ?? 1);
  const [pointed, setPointed] = useState<number | null>(null);
  const [checked, setChecked] = useState<Marks | null>(null);
  const marked = numbers.filter((number) => marks[number]);
  const wrong =
    checked === marks ? marked.filter((number) => marks[number] !== markOf(rules, number)) : null;
  const largerEnd = GRID_ENDS.find((end) => end > gridEnd);

  /** Gives the class's mark for a number. 0 is known from the start. */
  function stateOf(number: number): MarkState {
    return number === 0 ? markOf(rules, 0) : (marks[number] ?? "unmarked");
  }

  /** Asks about a number, wherever the pointer rests. */
  function choose(number: number): void {
    setChosen(number);
    setPointed(null);
  }

  /** Chooses a number at the first press, and changes its mark at each press after that. */
  function press(number: number): void {
    if (number === chosen) mark(number, NEXT_MARK[stateOf(number)], number);
    else choose(number);
  }

  /** Marks a number, and chooses the next to ask about. */
  function mark(number: number, state: MarkState, next: number): void {
    onChange({ ...wall, marks: { ...marks, [number]: state === "unmarked" ? undefined : state } });
    choose(Math.min(next, gridEnd));
  }

  const answers = (["winning", "losing"] as const).map((state) => ({
    label: t(`learn.explorer.${state}`),
    drawing: t(`learn.explorer.${state}`),
    onChoose: () => mark(chosen, state, chosen + 1),
  }));
  const onStepBack = chosen > 1 ? () => choose(chosen - 1) : undefined;
  const stepping = useStepping(String(chosen), { answers, onStepBack });
  const shown = stepping.reached === null ? (pointed ?? chosen) : chosen;
  return (
    <>
      <div className="wall-top">
        <h1 className="text-[1.6em]">{t("wall.tabs.grid")}</h1>
        <RuleSymbols rules={rules} />
        {corner}
      </div>
      <div className="wall-grid">
        <NumberGrid
          to={gridEnd}
          chosen={chosen}
          ringed={shown}
          successors={successorsOf(rules, shown)}
          wrong={wrong ?? []}
          stateOf={stateOf}
          onChoose={choose}
          onPoint={setPointed}
          onPress={press}
        />
        <div className="wall-question">
          <GridQuestion rules={rules} number={chosen} stateOf={stateOf} />
          <Answers answers={answers} reached={stepping.reached} />
          <div className="flex flex-wrap justify-center gap-2 text-base">
            {largerEnd && (
              <button
                onClick={() => onChange({ ...wall, gridEnd: largerEnd })}
                className="button small"
              >
                {t("learn.explorer.extend", { size: largerEnd })}
              </button>
            )}
            <ClearMarks
              empty={marked.length === 0}
              onConfirm={() => onChange({ ...wall, marks: {} })}
            />
          </div>
        </div>
      </div>
      <p role="status" className="min-h-[1.3em] text-center text-[1.4em]/[1.3] font-bold">
        {wrong?.length === 0 && t("wall.grid.allRight")}
        {wrong?.[0] && t("wall.grid.wrong", { numbers: describePosition(t, wrong) })}
      </p>
      <div className="projector-controls">
        {controls}
        <StepControls stepping={stepping} />
        <button
          aria-disabled={marked.length === 0}
          onClick={() => marked.length > 0 && setChecked(marks)}
          className="button primary"
        >
          {t("wall.grid.check")}
        </button>
      </div>
    </>
  );
}
