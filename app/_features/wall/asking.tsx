import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useKeys } from "@/app/_ui/browser/use-keys";

/** One answer to the wall's question. Without `onChoose` it is only shown. */
export type Answer = { label: string; drawing: ReactNode; onChoose?: () => void };

/** A question's answers, and what stepping does. With no `onStepOn`, it goes through the answers. */
export type Asking = { answers: Answer[]; onStepOn?: () => void; onStepBack?: () => void };

/** The answer that stepping has reached, if any, and the two steps. */
export type Stepping = { reached: number | null; stepOn: () => void; stepBack?: () => void };

/** What a key asks for: a step, or an answer by its place. */
type Intent = "on" | "back" | number;

// A clicker has only two buttons, so the answer that it rests on for this long is chosen.
const REST_MS: number = 1500;

const LETTERS: string = "ABCDEFGHIJKLMNO";
const STEPS: Record<string, Intent> = {
  " ": "on",
  PageDown: "on",
  ArrowRight: "on",
  PageUp: "back",
  ArrowLeft: "back",
};

/** Drives a question by keyboard or by a presenter's clicker. `name` changes with the question. */
export function useStepping(name: string, { answers, onStepOn, onStepBack }: Asking): Stepping {
  const [resting, setResting] = useState<{ name: string; place: number } | null>(null);
  if (resting && resting.name !== name) setResting(null);
  const reached = resting?.name === name ? resting.place : null;

  /** Chooses the answer at a place. */
  function choose(place: number): void {
    setResting(null);
    answers[place]?.onChoose?.();
  }

  const chooseLater = useEffectEvent(choose);
  useEffect(() => {
    if (!resting) return;
    const timer = setTimeout(chooseLater, REST_MS, resting.place);
    return () => clearTimeout(timer);
  }, [resting]);

  const stepOn =
    onStepOn ?? (() => setResting({ name, place: ((reached ?? -1) + 1) % answers.length }));
  const stepBack = reached === null ? onStepBack : () => setResting(null);
  useKeys(
    readIntent,
    (intent) => {
      if (intent === "on") stepOn();
      else if (intent === "back") stepBack?.();
      else choose(intent);
    },
    "dialog, input, [popover]",
  );
  return { reached, stepOn, stepBack };
}

/** Reads a key. An answer's letter is found by its place on the keyboard if the layout isn't Latin. */
function readIntent(event: KeyboardEvent): Intent | null {
  const { key, code, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
  if (ctrlKey || metaKey || altKey || defaultPrevented) return null;
  if (key === " " && (target as Element).closest("button")) return null;
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace(/^Key/, "");
  const place = letter.length === 1 ? LETTERS.indexOf(letter) : -1;
  return STEPS[key] ?? (place >= 0 ? place : null);
}

/** The answers, each with a letter for a show of hands. */
export function Answers({
  answers,
  reached,
}: {
  answers: Answer[];
  reached: number | null;
}): ReactNode {
  return (
    <div data-many={answers.length > 5 || undefined} className="wall-answers">
      {answers.map(({ label, drawing, onChoose }, place) => (
        <button
          key={place}
          aria-disabled={!onChoose}
          data-reached={place === reached || undefined}
          onClick={onChoose}
        >
          <span translate="no" className="letter">
            {LETTERS[place]}
          </span>{" "}
          <span aria-hidden>{drawing}</span>
          <span className="sr-only">{label}</span>
        </button>
      ))}
    </div>
  );
}

/** The buttons that step back and on. `label` names what stepping on will do, if it does something. */
export function StepControls({
  stepping,
  label,
}: {
  stepping: Stepping;
  label?: string;
}): ReactNode {
  const t = useTranslations();
  return (
    <>
      <button
        aria-disabled={!stepping.stepBack}
        onClick={stepping.stepBack}
        className="button small"
      >
        <ChevronLeft className="rtl:-scale-x-100" />
        {t("wall.steps.back")}
      </button>
      {label && (
        <button onClick={stepping.stepOn} className="button primary">
          {label}
          <ChevronRight className="rtl:-scale-x-100" />
        </button>
      )}
    </>
  );
}
