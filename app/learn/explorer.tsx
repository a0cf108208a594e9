"use client";

import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { symbolOf } from "@/app/_words/phrases";
import { applyMove, legalMoves } from "@/lib/game/move";
import type { Rules } from "@/lib/game/rules";
import { markOf, successorsOf, type Mark } from "@/lib/practice/marking";
import { range } from "@/lib/range";
import { useMarks } from "./use-marks";
import { explainMark } from "./words";

/** What is known of a number. */
type State = Mark | "unmarked";

const COLUMNS: number = 8;
const SIZES: number[] = [32, 64, 100];
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
};
// By the key's place too, for keyboards with no Latin letters.
const MARK_KEYS: Record<string, Mark> = {
  w: "winning",
  l: "losing",
  KeyW: "winning",
  KeyL: "losing",
};

const CELL_COLOURS: Record<State, string> = {
  winning: "bg-player/10 text-player border-transparent",
  losing: "bg-opponent text-paper border-transparent",
  unmarked: "border-line",
};

/** The grid of numbers, which the player marks one at a time. */
export function Explorer({ rules, upTo }: { rules: Rules; upTo: number }): ReactNode {
  const [marked, setMarked] = useMarks(rules);
  const [wanted, setWanted] = useState(upTo);
  const size = marked.some((number) => number > wanted)
    ? SIZES.find((n) => n >= Math.max(...marked))!
    : wanted;
  const open = range(1, size).filter((number) => !marked.includes(number));
  const [picked, setPicked] = useState<number | null>(null);
  const chosen = picked ?? open[0] ?? size;
  const [feedback, setFeedback] = useState("");
  const grid = useRef<HTMLDivElement>(null);
  const larger = SIZES.find((n) => n > size);
  useEffect(() => {
    const cell = grid.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (grid.current?.contains(document.activeElement)) cell?.focus();
    else if (feedback) cell?.scrollIntoView({ block: "nearest" });
  }, [chosen, feedback]);

  /** Gives what the player knows of a number. 0 is given. */
  function stateOf(number: number): State {
    return number === 0 || marked.includes(number) ? markOf(rules, number) : "unmarked";
  }

  /** Checks a mark. A right one is kept, and the next unmarked number is chosen. */
  function mark(guess: Mark): void {
    const right = guess === markOf(rules, chosen);
    setFeedback(`${right ? "Right." : "Not quite."} ${explainMark(rules, chosen)}`);
    if (!right) return;
    setMarked([...new Set([...marked, chosen])]);
    setPicked(open.find((number) => number > chosen) ?? null);
  }

  /** Moves about the grid with the arrows, and marks with W or L. */
  function onKeyDown(event: KeyboardEvent): void {
    const [step, guess] = [
      STEPS[event.key],
      MARK_KEYS[event.key.toLowerCase()] ?? MARK_KEYS[event.code],
    ];
    if (event.ctrlKey || event.metaKey || event.altKey || !(step || guess)) return;
    event.preventDefault();
    if (step && chosen + step >= 1 && chosen + step <= size) setPicked(chosen + step);
    if (guess && !event.repeat) mark(guess);
  }

  return (
    <div onKeyDown={onKeyDown} className="card gap-x-8 p-3 sm:p-5 md:grid md:grid-cols-[3fr_2fr]">
      <div>
        <div ref={grid} role="group" aria-label="Numbers" className="grid grid-cols-8 gap-1">
          {range(1, size).map((number) => (
            <Cell
              key={number}
              number={number}
              state={stateOf(number)}
              chosen={number === chosen}
              ledTo={successorsOf(rules, chosen).includes(number)}
              onChoose={setPicked}
            />
          ))}
        </div>
        <div className="mt-3 flex flex-wrap gap-2">
          {larger && (
            <button className="button small" onClick={() => setWanted(larger)}>
              Go on to {larger}
            </button>
          )}
          {marked.length > 0 && (
            <button
              className="button small"
              onClick={() => (setMarked([]), setPicked(null), setFeedback(""))}
            >
              Clear marks
            </button>
          )}
        </div>
      </div>
      <div className="sticky bottom-0 grid gap-2 self-start bg-card pt-3 text-center md:top-2 short:static">
        <Question rules={rules} number={chosen} stateOf={stateOf} />
        <div className="grid grid-cols-2 gap-2">
          <button className="button border-player px-2 text-player" onClick={() => mark("winning")}>
            Winning
            <kbd aria-hidden className="hidden pointer-fine:sm:block">
              W
            </kbd>
          </button>
          <button
            className="button border-opponent px-2 text-opponent"
            onClick={() => mark("losing")}
          >
            Losing
            <kbd aria-hidden className="hidden pointer-fine:sm:block">
              L
            </kbd>
          </button>
        </div>
        <p role="status" className="min-h-15 text-sm">
          {feedback}{" "}
          {open.length === 0 && (
            <strong>That is all {size}. What do the losing numbers have in common?</strong>
          )}
        </p>
      </div>
    </div>
  );
}

/** A number's place in the grid. */
type CellProps = {
  number: number;
  state: State;
  chosen: boolean;
  ledTo: boolean;
  onChoose: (number: number) => void;
};

/** One number. The chosen one has a solid border and the grid's tab stop; those it leads to are dashed. */
function Cell({ number, state, chosen, ledTo, onChoose }: CellProps): ReactNode {
  return (
    <button
      aria-label={`${number}, ${state}`}
      aria-pressed={chosen}
      tabIndex={chosen ? 0 : -1}
      onClick={() => onChoose(number)}
      className={`h-11 rounded-lg border-2 text-sm/tight font-bold aria-pressed:border-ink aria-pressed:ring-1 aria-pressed:ring-ink max-md:scroll-mb-56 sm:h-13 sm:text-lg/tight ${CELL_COLOURS[state]} ${ledTo ? "border-dashed border-ink!" : ""}`}
    >
      {number}
      <span
        aria-hidden
        data-mark={state === "unmarked" ? "" : state[0]?.toUpperCase()}
        className="block h-4 text-xs before:content-[attr(data-mark)]"
      />
    </button>
  );
}

/** The rules, the chosen number, and what is known of any other. */
type QuestionProps = { rules: Rules; number: number; stateOf: (number: number) => State };

/** Shows where the chosen number leads, with what is known of those numbers. */
function Question({ rules, number, stateOf }: QuestionProps): ReactNode {
  return (
    <div aria-live="polite">
      <p className="text-xl font-extrabold">Is {number} winning or losing?</p>
      <p className="flex flex-wrap justify-center gap-x-4 text-sm text-muted">
        {legalMoves(rules, [number]).map((move) => {
          const [left = 0] = applyMove(rules, [number], move);
          return (
            <span key={move.step}>
              {symbolOf(rules, move.step)} leads to <strong className="text-ink">{left}</strong> (
              {stateOf(left)}).{" "}
            </span>
          );
        })}
      </p>
    </div>
  );
}
