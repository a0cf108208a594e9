import type { ReactNode } from "react";
import { describeStep, symbolOf } from "@/app/_words/phrases";
import type { Side } from "@/lib/game/game";
import { afterStep, stepsOf, type Step } from "@/lib/game/move";
import { keyFor, type KeyMap } from "./keys";
import type { Seat } from "./seats";

/** The heap that the buttons act on, whether they must wait, and what a press does. */
type Props = { keys: KeyMap; size: number; waiting: boolean; onStep: (step: Step) => void };

/** One button for each step: its symbol, and where it leads. */
export function StepButtons({ keys, size, waiting, onStep }: Props): ReactNode {
  const steps = stepsOf(keys.rules);
  const roomy = steps.length <= 3;
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-2">
      {steps.map((step) => {
        const left = afterStep(keys.rules, size, step);
        return (
          <button
            key={step}
            aria-disabled={waiting || left === null}
            onClick={() => onStep(step)}
            className="move"
          >
            <span
              aria-hidden
              translate="no"
              className={`block leading-none font-extrabold ${roomy ? "text-4xl" : "text-2xl"}`}
            >
              {symbolOf(keys.rules, step)}
            </span>
            <span className="sr-only">
              {describeStep(keys.rules, step)}
              {left === null ? ", not possible" : ", leaving "}
            </span>
            <span
              key={left}
              className={`block whitespace-nowrap ${roomy ? "text-lg" : "text-xs/7"}`}
            >
              <span aria-hidden>{left === null ? "–" : "→ "}</span>
              {left}
            </span>
            <kbd aria-hidden translate="no">
              {keyFor(step, keys)}
            </kbd>
          </button>
        );
      })}
    </div>
  );
}

/** Who holds the other seat, and what a press does. With no `onChoose`, the buttons wait. */
type FirstProps = { other: Seat; onChoose?: (first: Side) => void };

/** The choice of who moves first. */
export function FirstButtons({ other, onChoose }: FirstProps): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-2 text-lg/tight">
      <button aria-disabled={!onChoose} onClick={() => onChoose?.("player")} className="move">
        I go first
      </button>
      <button
        aria-disabled={!onChoose}
        onClick={() => onChoose?.("opponent")}
        className="move not-aria-disabled:bg-opponent"
      >
        {other.kind === "computer" ? "Computer goes first" : "They go first"}
      </button>
    </div>
  );
}
