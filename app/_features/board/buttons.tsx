import { Bot, Skull, Trophy, User, Users } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Translate } from "@/app/_ui/words/words";
import { afterStep, amountOf, isDivision, stepsOf, type Step } from "@/lib/game/move";
import type { Rules } from "@/lib/game/rules";
import type { Side } from "@/lib/game/side";
import { keyFor, type KeyMap } from "./keys";
import type { Seat } from "./seats";
import { symbolOf } from "./words/phrases";

/**
 * The size of the selected heap, whether all other heaps are empty, whether the buttons are
 * disabled for now, and the press handler.
 */
type Props = {
  keys: KeyMap;
  size: number;
  isLastHeap: boolean;
  waiting: boolean;
  onStep: (step: Step) => void;
};

/** With more steps than this, the buttons need smaller type to fit on a phone. */
const MAX_LARGE_BUTTONS: number = 3;

/** One button for each step that the rules offer. */
export function StepButtons(props: Props): ReactNode {
  const steps = stepsOf(props.keys.rules);
  const large = steps.length <= MAX_LARGE_BUTTONS;
  return (
    <div className="grid auto-cols-fr grid-flow-col gap-2">
      {steps.map((step) => (
        <StepButton key={step} {...props} step={step} large={large} />
      ))}
    </div>
  );
}

/** One button's step, and whether there is room for large type. */
type StepProps = Props & { step: Step; large: boolean };

/** A step's button: its symbol, the number that it would leave, and its key. */
function StepButton({
  keys,
  size,
  isLastHeap,
  waiting,
  onStep,
  step,
  large,
}: StepProps): ReactNode {
  const t = useTranslations();
  const EndIcon = keys.rules.last === "wins" ? Trophy : Skull;
  const sizeAfter = afterStep(keys.rules, size, step);
  const possible = sizeAfter !== null;
  return (
    <button aria-disabled={waiting || !possible} onClick={() => onStep(step)} className="move">
      <span
        aria-hidden
        dir="ltr"
        translate="no"
        className={`block leading-none font-extrabold ${large ? "text-4xl" : "text-2xl"}`}
      >
        {symbolOf(t, keys.rules, step)}
      </span>
      <span className="sr-only">{labelStep(t, keys.rules, step, sizeAfter)}</span>
      <span
        aria-hidden
        dir="ltr"
        key={sizeAfter}
        className={`block whitespace-nowrap ${large ? "text-lg" : "text-xs/7"}`}
      >
        {possible ? "→ " : "–"}
        {sizeAfter}
        {isLastHeap && sizeAfter === 0 && <EndIcon className="ms-1 -translate-y-px" />}
      </span>
      <kbd aria-hidden translate="no">
        {keyFor(t, step, keys)}
      </kbd>
    </button>
  );
}

/** Says to a screen reader what a step's button does. */
export function labelStep(
  t: Translate,
  rules: Rules,
  step: Step,
  sizeAfter: number | null,
): string {
  const left = String(sizeAfter);
  const amount = amountOf(rules, step);
  if (isDivision(step)) return t("board.buttons.divide", { amount, left });
  if (sizeAfter === null) return t("board.buttons.subtractImpossible", { amount });
  return t("board.buttons.subtract", { amount, left });
}

/** The opponent's seat, and the press handler. Without `onChoose`, the buttons are disabled. */
type FirstProps = { other: Seat; onChoose?: (first: Side) => void };

/** The choice of who moves first. */
export function FirstButtons({ other, onChoose }: FirstProps): ReactNode {
  const t = useTranslations();
  const OtherIcon = other.kind === "computer" ? Bot : Users;
  return (
    <div className="grid grid-cols-2 gap-2 text-base/tight sm:text-lg/tight">
      <button aria-disabled={!onChoose} onClick={() => onChoose?.("player")} className="move">
        <User className="mx-auto mb-1 block size-6" />
        {t("board.buttons.youFirst")}
      </button>
      <button
        aria-disabled={!onChoose}
        onClick={() => onChoose?.("opponent")}
        className="move not-aria-disabled:bg-opponent"
      >
        <OtherIcon className="mx-auto mb-1 block size-6" />
        {other.kind === "computer"
          ? t("board.buttons.computerFirst")
          : t("board.buttons.otherFirst")}
      </button>
    </div>
  );
}
