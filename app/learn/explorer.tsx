"use client";

import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { useKeys } from "@/app/_browser/use-keys";
import { useRemark } from "@/app/_browser/use-remark";
import { symbolOf } from "@/app/_words/phrases";
import { applyMove, legalMoves } from "@/lib/game/move";
import type { Rules } from "@/lib/game/rules";
import { itemAt } from "@/lib/lists";
import { markOf, successorsOf, type Mark } from "@/lib/practice/marking";
import { range } from "@/lib/range";
import { ClearMarks } from "./clear-marks";
import { readMarkKey } from "./keys";
import { useMarks } from "./use-marks";
import { explainMark } from "./words";

/** What is known of a number. */
type State = Mark | "unmarked";

const COLUMNS: number = 8;
const GRID_SIZES: number[] = [32, 64, 100];
/** How far each arrow key moves the choice. */
const ARROW_OFFSETS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS,
  ArrowDown: COLUMNS,
};

const CELL_COLOURS: Record<State, string> = {
  winning: "bg-player/10 text-player border-transparent",
  losing: "bg-opponent text-paper border-transparent",
  unmarked: "border-line",
};

const CELL_LETTERS: Record<State, string> = { winning: "W", losing: "L", unmarked: "" };

/** The grid of numbers, which the player marks one at a time. */
export function Explorer({ rules, upTo }: { rules: Rules; upTo: number }): ReactNode {
  const [marked, setMarked] = useMarks(rules);
  const [wantedSize, setWantedSize] = useState(upTo);
  const [picked, setPicked] = useState<number | null>(null);
  const [feedback, setFeedback] = useRemark();
  const size = sizeToShow(wantedSize, marked);
  const largerSize = GRID_SIZES.find((gridSize) => gridSize > size);
  const unmarked = range(1, size).filter((number) => !marked.includes(number));
  const chosen = picked ?? unmarked[0] ?? size;
  const successors = successorsOf(rules, chosen);

  // The focus follows the chosen number if it is in the grid. Marking keeps that number in view.
  const grid = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const cell = grid.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (grid.current?.contains(document.activeElement)) cell?.focus();
    if (feedback) cell?.scrollIntoView({ block: "nearest" });
  }, [chosen, feedback]);

  /** Gives what the player knows of a number. 0 is known from the start. */
  function stateOf(number: number): State {
    return number === 0 || marked.includes(number) ? markOf(rules, number) : "unmarked";
  }

  /** Checks a mark. A right one is kept, and the next unmarked number is chosen. */
  function mark(guess: Mark): void {
    const right = guess === markOf(rules, chosen);
    setFeedback(`${right ? "Right." : "Not quite."} ${explainMark(rules, chosen)}`);
    if (!right) return;
    setMarked([...new Set([...marked, chosen])]);
    setPicked(unmarked.find((number) => number > chosen) ?? null);
  }

  /** Starts again with an empty grid. */
  function clearMarks(): void {
    setMarked([]);
    setPicked(null);
    setFeedback("The marks are cleared.");
  }

  /** Moves about the grid with the arrows. */
  function moveChoice(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const offset = ARROW_OFFSETS[event.key];
    if (!offset) return;
    event.preventDefault();
    const neighbour = chosen + offset;
    if (neighbour >= 1 && neighbour <= size) setPicked(neighbour);
  }

  // The keys work in the header too, since its link to this page keeps the focus once followed.
  useKeys(readMarkKey, mark, "dialog");

  return (
    <div className="card p-3 sm:p-5">
      <div onKeyDown={moveChoice} className="gap-x-8 md:grid md:grid-cols-[3fr_2fr]">
        <div
          ref={grid}
          role="group"
          aria-label="Numbers"
          className="grid grid-cols-8 content-start gap-1"
        >
          {range(1, size).map((number) => (
            <Cell
              key={number}
              number={number}
              state={stateOf(number)}
              chosen={number === chosen}
              isSuccessor={successors.includes(number)}
              onChoose={setPicked}
            />
          ))}
        </div>
        <div className="sticky bottom-0 grid gap-2 self-start bg-card pt-3 text-center md:top-2 short:static">
          <Question rules={rules} number={chosen} stateOf={stateOf} />
          <MarkButtons onMark={mark} />
          <p role="status" className="min-h-15 text-sm">
            {feedback && <span key={feedback.serial}>{feedback.text}</span>}{" "}
            {unmarked.length === 0 && (
              <strong>That is all {size}. What do the losing numbers have in common?</strong>
            )}
          </p>
        </div>
      </div>
      {/* These come after the question, which on a narrow screen floats over whatever is before it. */}
      <div className="mt-3 flex flex-wrap gap-2">
        {largerSize && (
          <button className="button small" onClick={() => setWantedSize(largerSize)}>
            Go on to {largerSize}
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
  return (
    <div className="grid grid-cols-2 gap-2">
      <button className="button border-player px-2 text-player" onClick={() => onMark("winning")}>
        Winning
        <kbd aria-hidden className="hidden pointer-fine:sm:block">
          W
        </kbd>
      </button>
      <button
        className="button border-opponent px-2 text-opponent"
        onClick={() => onMark("losing")}
      >
        Losing
        <kbd aria-hidden className="hidden pointer-fine:sm:block">
          L
        </kbd>
      </button>
    </div>
  );
}

/** A number, what is known of it, and whether it is the chosen one or one move away from that. */
type CellProps = {
  number: number;
  state: State;
  chosen: boolean;
  isSuccessor: boolean;
  onChoose: (number: number) => void;
};

/**
 * One number. The chosen one has a solid border and is the grid's only tab stop. The numbers that
 * it leads to have dashed borders.
 */
function Cell({ number, state, chosen, isSuccessor, onChoose }: CellProps): ReactNode {
  return (
    <button
      aria-label={`${number}, ${state}`}
      aria-pressed={chosen}
      tabIndex={chosen ? 0 : -1}
      onClick={() => onChoose(number)}
      className={`h-11 rounded-lg border-2 text-sm/tight font-bold aria-pressed:border-ink aria-pressed:ring-1 aria-pressed:ring-ink max-md:scroll-mb-56 sm:h-13 sm:text-lg/tight ${CELL_COLOURS[state]} ${isSuccessor ? "border-dashed border-ink!" : ""}`}
    >
      {number}
      <span
        aria-hidden
        data-mark={CELL_LETTERS[state]}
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
          const position = applyMove(rules, [number], move);
          const left = itemAt(position, 0);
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
