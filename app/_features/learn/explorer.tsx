"use client";

import { useTranslations } from "next-intl";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useKeys } from "@/app/_ui/browser/use-keys";
import { useRemark } from "@/app/_ui/browser/use-remark";
import { useWords } from "@/app/_ui/words/words";
import type { FixedRules } from "@/lib/game/rules";
import { itemAt } from "@/lib/lists";
import { DEFAULT_GRID_END, MAX_GRID_END } from "@/lib/practice/link";
import { markOf, successorsOf, type Mark } from "@/lib/practice/marking";
import { range } from "@/lib/range";
import { readMarkKey } from "./keys";
import { ClearMarks } from "./pattern/clear-marks";
import { GridQuestion } from "./pattern/grid-question";
import { moveChoice, NumberGrid, type MarkState } from "./pattern/number-grid";
import { useMarks } from "./use-marks";
import { explainMark } from "./words";

const GRID_SIZES: number[] = [DEFAULT_GRID_END, 64, MAX_GRID_END];

/** The grid of numbers, which the player marks one at a time. */
export function Explorer({ rules, upTo }: { rules: FixedRules; upTo: number }): ReactNode {
  const words = useWords();
  const { t } = words;
  const [marked, setMarked] = useMarks(rules);
  const [wantedSize, setWantedSize] = useState(upTo);
  const [picked, setPicked] = useState<number | null>(null);
  const [feedback, setFeedback] = useRemark();
  const size = sizeToShow(wantedSize, marked);
  const largerSize = GRID_SIZES.find((gridSize) => gridSize > size);
  const unmarked = range(1, size).filter((number) => !marked.includes(number));
  const chosen = picked ?? unmarked[0] ?? size;
  const successors = successorsOf(rules, chosen);

  // After each guess, scroll the chosen number into view.
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (feedback) {
      grid.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    }
  }, [chosen, feedback]);

  /** Gives what the player knows of a number. 0 is known from the start. */
  function stateOf(number: number): MarkState {
    return number === 0 || marked.includes(number) ? markOf(rules, number) : "unmarked";
  }

  /** Checks a mark. A right one is kept, and the next unmarked number is chosen. */
  function mark(guess: Mark): void {
    const right = guess === markOf(rules, chosen);
    setFeedback(
      `${right ? t("learn.explorer.correct") : t("learn.explorer.incorrect")} ${explainMark(words, rules, chosen)}`,
    );
    if (!right) return;
    setMarked([...new Set([...marked, chosen])]);
    setPicked(unmarked.find((number) => number > chosen) ?? null);
  }

  /** Starts again with an empty grid. */
  function clearMarks(): void {
    setMarked([]);
    setPicked(null);
    setFeedback(t("learn.explorer.cleared"));
  }

  // The keys also work while focus is in the header, where it stays after following the link here.
  const keys = { winning: t("learn.explorer.winningKey"), losing: t("learn.explorer.losingKey") };
  useKeys((press) => readMarkKey(press, keys), mark, "dialog");

  return (
    <div className="card p-3 sm:p-5 short:-order-1 short:p-3">
      <div className="gap-x-8 md:grid md:grid-cols-[3fr_2fr] short:grid short:grid-cols-2 short:gap-x-4">
        <div ref={grid} className="max-md:**:scroll-mb-56 short:**:scroll-mb-0">
          <NumberGrid
            to={size}
            chosen={chosen}
            ringed={chosen}
            successors={successors}
            stateOf={stateOf}
            onChoose={setPicked}
            onPress={setPicked}
          />
        </div>
        <div
          onKeyDown={(event) => moveChoice(event, { to: size, chosen, onChoose: setPicked })}
          className="sticky bottom-0 grid gap-2 self-start bg-card pt-3 text-center md:top-2 short:top-2 short:bottom-auto short:pt-0"
        >
          <GridQuestion rules={rules} number={chosen} stateOf={stateOf} />
          <MarkButtons onMark={mark} />
          <p role="status" className="min-h-15 text-sm">
            {feedback && <span key={feedback.serial}>{feedback.text}</span>}{" "}
            {unmarked.length === 0 && <strong>{t("learn.explorer.complete", { size })}</strong>}
          </p>
        </div>
      </div>
      {/* These buttons come after the question, which is sticky on a narrow screen and would cover them. */}
      <div className="mt-3 flex flex-wrap gap-2">
        {largerSize && (
          <button className="button small" onClick={() => setWantedSize(largerSize)}>
            {t("learn.explorer.extend", { size: largerSize })}
          </button>
        )}
        <ClearMarks empty={marked.length === 0} onConfirm={clearMarks} />
      </div>
    </div>
  );
}

/** Gives the size of grid that was asked for, or a larger one if a saved mark lies beyond it. */
function sizeToShow(wantedSize: number, marked: number[]): number {
  const highest = Math.max(0, ...marked);
  if (highest <= wantedSize) return wantedSize;
  return GRID_SIZES.find((gridSize) => gridSize >= highest) ?? itemAt(GRID_SIZES, -1);
}

/** The two buttons that mark the chosen number. */
function MarkButtons({ onMark }: { onMark: (guess: Mark) => void }): ReactNode {
  const t = useTranslations();
  return (
    <div className="grid grid-cols-2 gap-2">
      <button className="button border-player px-2 text-player" onClick={() => onMark("winning")}>
        {t("learn.explorer.winning")}
        <kbd aria-hidden className="hidden pointer-fine:sm:block">
          {t("learn.explorer.winningKey")}
        </kbd>
      </button>
      <button
        className="button border-opponent px-2 text-opponent"
        onClick={() => onMark("losing")}
      >
        {t("learn.explorer.losing")}
        <kbd aria-hidden className="hidden pointer-fine:sm:block">
          {t("learn.explorer.losingKey")}
        </kbd>
      </button>
    </div>
  );
}
