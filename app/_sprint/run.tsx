import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
} from "react";
import { readKey } from "@/app/_board/keys";
import { useKeys } from "@/app/_browser/use-keys";
import { MARK } from "@/lib/game/rules";
import {
  ANSWERS,
  answerTo,
  COUNTDOWN_MS,
  LIVES,
  markRun,
  RUN_MS,
  type Answer,
} from "@/lib/sprint/run";
import { startStopwatch } from "./stopwatch";
import { ANSWER_WORDS } from "./words";

/** The deal, whether the clock runs, and who takes the answers at the end. */
type Props = { numbers: number[]; timed: boolean; onEnd: (answers: string) => void };

const CORRECTION_MS: number = 1100;

/** A run in play: the countdown, then one number after another. */
export function Run({ numbers, timed, onEnd }: Props): ReactNode {
  const [answers, setAnswers] = useState("");
  const [correcting, setCorrecting] = useState(false);
  const [elapsed] = useState(() => startStopwatch());
  const secondsLeft = useSecondsLeft(timed ? elapsed : null);
  const countdown = secondsLeft - RUN_MS / 1000;
  const { score, missed, over } = markRun(numbers, answers);
  const number = numbers[answers.length - (correcting || over ? 1 : 0)]!;
  const idle = countdown > 0 || correcting || over;
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => section.current?.focus(), []);

  const end = useEffectEvent(() => onEnd(answers));
  const ended = secondsLeft <= 0 || (over && !correcting);
  useEffect(() => void (ended && end()), [ended]);
  useEffect(() => {
    if (!correcting) return;
    const timer = setTimeout(() => setCorrecting(false), CORRECTION_MS);
    return () => clearTimeout(timer);
  }, [correcting]);

  /** Takes an answer, unless the time is up: a timer may not have fired yet. */
  function give(answer: Answer): void {
    if (idle || (timed && elapsed() >= COUNTDOWN_MS + RUN_MS)) return;
    setAnswers(answers + answer);
    setCorrecting(answer !== answerTo(number));
  }

  useKeys(readAnswer, give);
  return (
    <section
      ref={section}
      tabIndex={-1}
      aria-label="Run"
      className="mx-auto grid max-w-md gap-2 pt-3 text-center outline-none"
    >
      <h1 className="eyebrow">Sprint{!timed && " · without the clock"}</h1>
      <div className="grid grid-cols-3 items-center text-2xl font-extrabold tabular-nums">
        <span
          role="img"
          aria-label={`${LIVES - missed.length} lives left`}
          className="text-left text-opponent"
        >
          {"♥".repeat(LIVES - missed.length).padEnd(LIVES, "♡")}
        </span>
        <span role="timer" className={secondsLeft <= 10 ? "text-danger" : ""}>
          {timed && `${Math.min(RUN_MS / 1000, secondsLeft)}s`}
        </span>
        <span className="text-right text-player">
          <span className="sr-only">Right so far: </span>
          {score}
          <span aria-hidden> ✓</span>
        </span>
      </div>
      {timed && (
        <div
          aria-hidden
          className="h-1.5 origin-left rounded-full bg-player forced-color-adjust-none motion-safe:transition-transform motion-safe:duration-1000 motion-safe:ease-linear"
          style={{ transform: `scaleX(${Math.min(1, (1000 * secondsLeft) / RUN_MS)})` }}
        />
      )}
      <p role="status" className="grid h-44 content-center text-sm text-muted short:h-24 tall:h-64">
        {countdown > 0 ? "Get ready: " : "Position is: "}
        <strong
          key={countdown > 0 ? -countdown : answers.length - Number(correcting)}
          className={`text-8xl/none font-extrabold tracking-tighter motion-safe:animate-drop short:text-7xl/none tall:text-[10rem]/none ${countdown > 0 ? "" : "text-ink"}`}
        >
          {countdown > 0 ? countdown : number}
        </strong>
      </p>
      <p role="alert" className="h-7 font-bold text-danger">
        {correcting && `✕ The answer was: ${ANSWER_WORDS[answerTo(number)].label}`}
      </p>
      <div className="grid grid-cols-3 gap-2">
        {ANSWERS.map((answer) => {
          const { symbol, label, key } = ANSWER_WORDS[answer];
          return (
            <button
              key={answer}
              aria-disabled={idle}
              onClick={() => give(answer)}
              className={`move ${correcting && answer === answerTo(number) ? "bg-player text-paper outline-4 outline-offset-2 outline-player" : ""}`}
            >
              <span aria-hidden translate="no" className="block text-4xl/none font-extrabold">
                {symbol}
              </span>
              <span className="text-sm">{label}</span>
              <kbd aria-hidden translate="no">
                {key}
              </kbd>
            </button>
          );
        })}
      </div>
    </section>
  );
}

/** Follows the whole seconds left, countdown included. With no stopwatch, they never run down. */
function useSecondsLeft(elapsed: (() => number) | null): number {
  const total = elapsed ? COUNTDOWN_MS + RUN_MS : RUN_MS;
  const [seconds, setSeconds] = useState(total / 1000);
  useEffect(() => {
    if (!elapsed) return;
    const timer = setInterval(() => setSeconds(Math.ceil((total - elapsed()) / 1000)), 50);
    return () => clearInterval(timer);
  }, [elapsed, total]);
  return seconds;
}

/** Reads a key as an answer. */
function readAnswer(event: KeyboardEvent): Answer | null {
  const intent = readKey(event, { rules: MARK, digits: false, heaps: 1 });
  // By the key's place too: a French keyboard types à there, and an Arabic one ٠.
  if (intent === "unknown") {
    return event.key.normalize("NFKC") === "0" || /^(Digit|Numpad)0$/.test(event.code) ? "0" : null;
  }
  return intent && "step" in intent ? (intent.step === 1 ? "1" : "d") : null;
}
