"use client";

import { useEffect, useRef, useState, type ReactNode } from "react";
import { range } from "@/lib/range";
import { markOf, successorsOf, type Mark } from "@/lib/practice/marking";
import { explainMark } from "./words";

/** The marks found so far, by number. */
type Marks = Record<number, Mark>;

const NUMBERS: number[] = range(1, 32);

const CELL_COLOURS: Record<Mark | "unmarked", string> = {
  winning: "bg-player/10 text-player border-transparent",
  losing: "bg-opponent text-paper border-transparent",
  unmarked: "border-line",
};

/** The grid of 1 to 32, which the player marks one number at a time. */
export function Explorer(): ReactNode {
  const [marks, setMarks] = useState<Marks>({ 0: "losing" });
  const [chosen, setChosen] = useState(1);
  const [feedback, setFeedback] = useState("");
  const status = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (feedback) status.current?.scrollIntoView({ block: "nearest" });
  }, [feedback]);
  const done = NUMBERS.every((number) => marks[number]);

  /** Checks a mark. A right one is kept, and the next unmarked number is chosen. */
  function mark(guess: Mark): void {
    const right = guess === markOf(chosen);
    setFeedback(`${right ? "Right." : "Not quite."} ${explainMark(chosen)}`);
    if (!right) return;
    setMarks({ ...marks, [chosen]: guess });
    setChosen(NUMBERS.find((number) => number !== chosen && !marks[number]) ?? chosen);
  }

  return (
    <div className="card grid grid-cols-1 gap-4 p-3 sm:p-5">
      <div role="group" aria-label="Numbers" className="grid grid-cols-8 gap-1 sm:gap-2">
        {NUMBERS.map((number) => (
          <Cell
            key={number}
            number={number}
            mark={marks[number]}
            chosen={chosen}
            onChoose={setChosen}
          />
        ))}
      </div>
      <div aria-live="polite" className="text-center">
        <Question number={chosen} marks={marks} />
      </div>
      <div className="grid grid-cols-2 gap-2">
        <button className="button border-player text-player" onClick={() => mark("winning")}>
          Winning
        </button>
        <button className="button border-opponent text-opponent" onClick={() => mark("losing")}>
          Losing
        </button>
      </div>
      <p ref={status} role="status" className="min-h-18 text-center sm:min-h-12">
        {feedback}{" "}
        {done && <strong>That is all 32. What do the losing numbers have in common?</strong>}
      </p>
    </div>
  );
}

/** A number's place in the grid. */
type CellProps = {
  number: number;
  mark?: Mark;
  chosen: number;
  onChoose: (number: number) => void;
};

/** One number. The chosen one has a solid border, and the two it leads to a dashed one. */
function Cell({ number, mark, chosen, onChoose }: CellProps): ReactNode {
  const ledTo = successorsOf(chosen).includes(number) ? "border-ink! border-dashed" : "";
  return (
    <button
      aria-label={`${number}, ${mark ?? "unmarked"}`}
      aria-pressed={number === chosen}
      onClick={() => onChoose(number)}
      className={`h-11 rounded-lg border-2 leading-tight font-bold aria-pressed:border-ink aria-pressed:ring-1 aria-pressed:ring-ink sm:h-14 sm:text-lg ${CELL_COLOURS[mark ?? "unmarked"]} ${ledTo}`}
    >
      {number}
      <span
        aria-hidden
        data-mark={mark?.[0]?.toUpperCase()}
        className="block h-4 text-xs before:content-[attr(data-mark)]"
      />
    </button>
  );
}

/** Shows where the chosen number leads, with what is known of those numbers. */
function Question({ number, marks }: { number: number; marks: Marks }): ReactNode {
  const [less, half] = successorsOf(number);
  return (
    <>
      <p className="text-2xl font-extrabold">Is {number} winning or losing?</p>
      <p className="text-muted">
        Subtracting leads to <strong className="text-ink">{less}</strong> (
        {marks[less] ?? "unmarked"}).
      </p>
      <p className="text-muted">
        Dividing leads to <strong className="text-ink">{half}</strong> ({marks[half] ?? "unmarked"}
        ).
      </p>
    </>
  );
}
