import type { ReactNode } from "react";
import { afterStep, stepsOf, type Step } from "@/lib/game/move";
import { describeStep } from "@/lib/game/phrases";
import { keyFor, type KeyMap } from "./keys";

const BIG_BUTTON: string =
  "bg-player text-paper hover:bg-player/90 aria-disabled:bg-line aria-disabled:text-muted h-22 min-w-0 rounded-2xl px-1 font-bold select-none aria-disabled:cursor-default motion-safe:active:scale-97";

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
            <kbd aria-hidden className="absolute right-1.5 bottom-1.5 hidden md:block">
              {keyFor(step, keys)}
            </kbd>
          </button>
        );
      })}
    </div>
  );
}

/** The choice of who moves first. With no `onChoose`, the buttons wait. */
export function FirstButtons({
  onChoose,
}: {
  onChoose?: (choice: "first" | "second") => void;
}): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-2 text-lg sm:gap-3">
      <button aria-disabled={!onChoose} onClick={() => onChoose?.("first")} className={BIG_BUTTON}>
        I go first
      </button>
      <button
        aria-disabled={!onChoose}
        onClick={() => onChoose?.("second")}
        className={`${BIG_BUTTON} not-aria-disabled:bg-opponent!`}
      >
        Computer goes first
      </button>
    </div>
  );
}
