import type { ReactNode } from "react";
import type { Side } from "@/lib/game/game";
import { afterStep, stepsOf, type Step } from "@/lib/game/move";
import { describeStep } from "@/app/_words/phrases";
import { keyFor, type KeyMap } from "./keys";
import type { Seat } from "./seats";

const BIG_BUTTON: string =
  "bg-player text-paper hover:bg-player/90 aria-disabled:bg-line aria-disabled:text-muted h-22 short:h-16 min-w-0 rounded-2xl px-1 font-bold select-none aria-disabled:cursor-default motion-safe:active:scale-97";

/** The heap that the buttons act on, whether they must wait, and what a press does. */
type Props = { keys: KeyMap; size: number; waiting: boolean; onStep: (step: Step) => void };

/** One button for each step, showing where it leads. */
export function StepButtons({ keys, size, waiting, onStep }: Props): ReactNode {
  const steps = stepsOf(keys.rules);
  const narrow = steps.length % 2 === 1;
  return (
    <div className={`grid gap-2 sm:gap-3 ${narrow ? "grid-cols-3" : "grid-cols-2"}`}>
      {steps.map((step) => {
        const left = afterStep(keys.rules, size, step);
        return (
          <button
            key={step}
            aria-disabled={waiting || left === null}
            onClick={() => onStep(step)}
            className={`${BIG_BUTTON} relative`}
          >
            <span className="block text-sm sm:text-lg">{describeStep(keys.rules, step)}</span>
            <span
              key={left}
              className={`block font-extrabold whitespace-nowrap ${narrow ? "text-xl sm:text-2xl" : "text-3xl"}`}
            >
              <span className="sr-only">{left === null ? ", not possible" : ", leaving "}</span>
              <span aria-hidden className="font-normal">
                {left === null ? "–" : "→ "}
              </span>
              {left}
            </span>
            <kbd
              aria-hidden
              translate="no"
              className="absolute right-1.5 bottom-1.5 hidden md:block"
            >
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
    <div className="grid grid-cols-2 gap-2 text-lg sm:gap-3">
      <button aria-disabled={!onChoose} onClick={() => onChoose?.("player")} className={BIG_BUTTON}>
        I go first
      </button>
      <button
        aria-disabled={!onChoose}
        onClick={() => onChoose?.("opponent")}
        className={`${BIG_BUTTON} not-aria-disabled:bg-opponent!`}
      >
        {other.kind === "computer" ? "Computer goes first" : "They go first"}
      </button>
    </div>
  );
}
