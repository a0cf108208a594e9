import { useTranslations } from "next-intl";
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
} from "react";
import { readKey } from "@/app/_features/board/keys";
import { Emblem } from "@/app/_features/emblems/emblem";
import { useOwnLink } from "@/app/_ui/browser/own-link";
import { useKeys } from "@/app/_ui/browser/use-keys";
import type { Translate } from "@/app/_ui/words/words";
import { MARK } from "@/lib/game/rules";
import { itemAt } from "@/lib/lists";
import {
  ANSWERS,
  answerTo,
  LIVES,
  markRun,
  RUN_MS,
  TIME_UP_MS,
  type Answer,
} from "@/lib/sprint/run";
import { describeAnswer } from "./answers";
import { endsInMiss, isContestRun, type KeptRun } from "./kept-run";

/**
 * A run with its answers so far. `elapsed` reads the milliseconds since the deal, and is null for
 * an untimed run.
 */
type Props = {
  run: KeptRun;
  elapsed: (() => number) | null;
  onAnswer: (answers: string) => void;
  onEnd: () => void;
};

/** How long the right answer is shown after a wrong one. */
const CORRECTION_MS: number = 1100;
/** How often the stopwatch is read. */
const TICK_MS: number = 50;
const SECOND_MS: number = 1000;
const RUN_SECONDS: number = RUN_MS / SECOND_MS;
/** The clock turns red for this many seconds at the end. */
const WARNING_SECONDS: number = 10;

/** A run in play: the countdown, then one number after another. */
export function Run({ run, elapsed, onAnswer, onEnd }: Props): ReactNode {
  const t = useTranslations();
  const { numbers, answers } = run;
  const timed = elapsed !== null;
  // Leaving the page and coming back doesn't skip the pause that a wrong answer costs.
  const [correcting, setCorrecting] = useState(() => endsInMiss(run));
  const secondsLeft = useSecondsLeft(elapsed);
  const countdown = secondsLeft - RUN_SECONDS;
  const countingDown = countdown > 0;
  const { score, missed, over } = markRun(numbers, answers, run.noLives);
  // The number that was just answered stays up while it is corrected, and when the run is over.
  const number = itemAt(numbers, correcting || over ? answers.length - 1 : answers.length);
  const correction = correcting ? answerTo(number) : null;
  const waiting = countingDown || correcting || over;
  // A new key replays the animation that drops a number in.
  const numberKey = correcting ? answers.length - 1 : answers.length;

  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => section.current?.focus(), []);
  // Pressing the header's link to this page leaves focus in the header, where keys are ignored.
  useOwnLink(() => section.current?.focus());

  const end = useEffectEvent(onEnd);
  const ended = secondsLeft <= 0 || (over && !correcting);
  useEffect(() => {
    if (ended) end();
  }, [ended]);

  useEffect(() => {
    if (!correcting) return;
    const timer = setTimeout(() => setCorrecting(false), CORRECTION_MS);
    return () => clearTimeout(timer);
  }, [correcting]);

  /** Takes an answer, if one can be given now. */
  function give(answer: Answer): void {
    // The stopwatch is read directly, because `secondsLeft` lags if its timer fires late.
    const timeIsUp = timed && elapsed() >= TIME_UP_MS;
    if (waiting || timeIsUp) return;
    onAnswer(answers + answer);
    setCorrecting(answer !== answerTo(number));
  }

  useKeys(readAnswer, give);
  return (
    <section
      ref={section}
      tabIndex={-1}
      aria-label={t("sprint.run.label")}
      data-theme="sprint"
      className="mx-auto flex max-w-md flex-col gap-2 pt-3 text-center outline-none max-sm:min-h-[calc(100svh-4.25rem)]"
    >
      <h1 className="eyebrow flex items-center justify-center gap-2">
        <Emblem theme="sprint" />
        {headingOf(t, run, timed)}
      </h1>
      <Scoreboard
        lives={run.noLives ? null : LIVES - missed.length}
        score={score}
        secondsLeft={secondsLeft}
        timed={timed}
      />
      {timed && <TimeBar secondsLeft={secondsLeft} />}
      <p
        role="status"
        className="grid h-36 grow content-center text-sm text-muted short:h-24 tall:h-64"
      >
        {countingDown ? t("sprint.run.countdown") : t("sprint.run.position")}{" "}
        <strong
          key={countingDown ? -countdown : numberKey}
          className={`text-8xl/none font-extrabold tracking-tighter motion-safe:animate-drop short:text-7xl/none tall:text-[10rem]/none ${countingDown ? "" : "text-ink"}`}
        >
          {countingDown ? countdown : number}
        </strong>
      </p>
      <p role="alert" className="h-7 font-bold text-danger">
        {correction &&
          `✕ ${t("sprint.run.correction", { answer: describeAnswer(t, correction).label })}`}
      </p>
      {/* On a phone the buttons are at the foot of the screen, under the thumbs. */}
      <div className="grid grid-cols-3 gap-2 max-sm:*:h-28">
        {ANSWERS.map((answer) => (
          <AnswerButton
            key={answer}
            answer={answer}
            waiting={waiting}
            highlighted={answer === correction}
            onAnswer={give}
          />
        ))}
      </div>
    </section>
  );
}

/** Names the kind of a run. */
function headingOf(t: Translate, run: KeptRun, timed: boolean): string {
  if (isContestRun(run)) return t("ui.activities.contest");
  return timed ? t("shell.places.sprint") : t("sprint.run.untimedTitle");
}

/** How a run stands. `secondsLeft` includes the countdown. */
type ScoreboardProps = { lives: number | null; score: number; secondsLeft: number; timed: boolean };

/** The lives left, the clock and the score. */
function Scoreboard({ lives, score, secondsLeft, timed }: ScoreboardProps): ReactNode {
  const t = useTranslations();
  return (
    <div className="grid grid-cols-3 items-center text-2xl font-extrabold tabular-nums">
      {lives === null ? (
        <span className="text-start text-sm font-semibold text-muted">
          {t("sprint.run.noLives")}
        </span>
      ) : (
        <span
          role="img"
          aria-label={t("sprint.run.livesLeft", { lives })}
          className="text-start text-opponent"
        >
          {"♥".repeat(lives).padEnd(LIVES, "♡")}
        </span>
      )}
      <span role="timer" className={secondsLeft <= WARNING_SECONDS ? "text-danger" : ""}>
        {timed && t("sprint.run.seconds", { seconds: Math.min(RUN_SECONDS, secondsLeft) })}
      </span>
      <span className="text-end text-player">
        <span className="sr-only">
          {lives === null ? t("sprint.run.points") : t("sprint.run.rightAnswers")}{" "}
        </span>
        {score}
        <span aria-hidden> ✓</span>
      </span>
    </div>
  );
}

/** A bar that shrinks as the time runs out. */
function TimeBar({ secondsLeft }: { secondsLeft: number }): ReactNode {
  const shareLeft = Math.min(1, secondsLeft / RUN_SECONDS);
  return (
    <div
      aria-hidden
      className="h-1.5 origin-left rounded-full bg-player forced-color-adjust-none motion-safe:transition-transform motion-safe:duration-1000 motion-safe:ease-linear rtl:origin-right"
      style={{ transform: `scaleX(${shareLeft})` }}
    />
  );
}

/** An answer, whether its button is disabled for now, and whether it is shown as the right one. */
type AnswerProps = {
  answer: Answer;
  waiting: boolean;
  highlighted: boolean;
  onAnswer: (answer: Answer) => void;
};

/** One answer's button: its symbol, its words and its key. */
function AnswerButton({ answer, waiting, highlighted, onAnswer }: AnswerProps): ReactNode {
  const t = useTranslations();
  const { symbol, label, key } = describeAnswer(t, answer);
  return (
    <button
      aria-disabled={waiting}
      onClick={() => onAnswer(answer)}
      className={`move ${highlighted ? "bg-player text-paper outline-4 outline-offset-2 outline-player" : ""}`}
    >
      <span aria-hidden dir="ltr" translate="no" className="block text-4xl/none font-extrabold">
        {symbol}
      </span>
      <span className="block pt-1 text-sm/4">{label}</span>
      <kbd aria-hidden translate="no">
        {key}
      </kbd>
    </button>
  );
}

/**
 * Tracks the whole seconds left, countdown included. In an untimed run they stay at `RUN_SECONDS`.
 */
function useSecondsLeft(elapsed: (() => number) | null): number {
  const [seconds, setSeconds] = useState(() => (elapsed ? secondsLeftAt(elapsed()) : RUN_SECONDS));
  useEffect(() => {
    if (!elapsed) return;
    const timer = setInterval(() => setSeconds(secondsLeftAt(elapsed())), TICK_MS);
    return () => clearInterval(timer);
  }, [elapsed]);
  return seconds;
}

/** Gives the whole seconds that a run has left, `elapsedMs` after its deal. */
function secondsLeftAt(elapsedMs: number): number {
  const msLeft = Math.max(0, TIME_UP_MS - elapsedMs);
  return Math.ceil(msLeft / SECOND_MS);
}

/** Reads a key as an answer. */
function readAnswer(event: KeyboardEvent): Answer | null {
  const intent = readKey(event, { rules: MARK, digits: false, heaps: 1 });
  if (intent === "unknown") return isZeroKey(event) ? "0" : null;
  if (!intent || !("step" in intent)) return null;
  return intent.step === 1 ? "1" : "d";
}

/** Says whether a key types 0 or is the physical 0 key, which types à in French and ٠ in Arabic. */
function isZeroKey({ key, code }: KeyboardEvent): boolean {
  return key.normalize("NFKC") === "0" || /^(Digit|Numpad)0$/.test(code);
}
