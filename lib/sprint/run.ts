import { DAY_MS } from "../calendar";
import { grundyValue } from "../game/grundy";
import { MARK } from "../game/rules";

/** Subtract 1, divide, or "it's lost". A run's answers are a string of these. */
export type Answer = "1" | "d" | "0";

/** The score, the numbers that were missed, and whether the run can go on. */
export type Marked = { score: number; missed: number[]; answered: number; over: boolean };

/**
 * Where a run counts: on the public leaderboard or in a class's contest. It counts nowhere if its
 * answers arrived too late, or faster than a person could give them.
 */
export type Ruling = "ranked" | "contest" | "late" | "fast";

/** The answers, in the order shown. */
export const ANSWERS: readonly Answer[] = ["1", "d", "0"];

/** How many wrong answers end a run. */
export const LIVES: number = 3;

/**
 * The points that a wrong answer costs in a run without lives. Guessing from whether a number is
 * odd or even is right two times in three, so at a cost of 1 it would gain points.
 */
export const WRONG_COST: number = 2;

/** How many of a run's misses are shown and remembered. With no lives, a guesser has dozens. */
export const MISSES_NOTED: number = 6;

/** The countdown before a run. */
export const COUNTDOWN_MS: number = 3000;

/** How long a run lasts. */
export const RUN_MS: number = 60_000;

/** How long after its deal a run's time is up. */
export const TIME_UP_MS: number = COUNTDOWN_MS + RUN_MS;

// How long after the end of a run its answers may still arrive.
const GRACE_MS: number = 15_000;
const MIN_MS_AN_ANSWER: number = 250;

/** Answers that arrive more than this long after their run's deal are late. */
export const LATE_MS: number = TIME_UP_MS + GRACE_MS;

/** The same for a contest's run. The teacher can see the class, and an outage must void nobody. */
export const CONTEST_LATE_MS: number = DAY_MS;

/** How many numbers a run is dealt: as many as the fastest run that counts could answer. */
export const MAX_ANSWERS: number = RUN_MS / MIN_MS_AN_ANSWER;

/** Gives the one right answer for a number from 3 up. */
export function answerTo(number: number): Answer {
  // Every page loads this file, so it asks for values directly and leaves the rest of the solver out.
  if (grundyValue(MARK, number - 1) === 0) return "1";
  return grundyValue(MARK, Math.floor(number / 2)) === 0 ? "d" : "0";
}

/**
 * Scores a run's answers, stopping when its lives are used up. With `noLives`, every answer counts,
 * and a wrong one takes points away, down to 0.
 */
export function markRun(
  numbers: readonly number[],
  answers: string,
  noLives: boolean = false,
): Marked {
  const lives = noLives ? Infinity : LIVES;
  const missed: number[] = [];
  let answered = 0;
  let score = 0;
  for (const number of numbers.slice(0, answers.length)) {
    if (missed.length === lives) break;
    const isRight = answers[answered] === answerTo(number);
    answered++;
    if (isRight) {
      score++;
      continue;
    }
    missed.push(number);
    if (noLives) score = Math.max(0, score - WRONG_COST);
  }
  return { score, missed, answered, over: missed.length === lives || answered === numbers.length };
}

/** Decides where a run counts, from the time between its deal and its answers' arrival. */
export function ruleOn(answered: number, sinceDealtMs: number, inContest: boolean = false): Ruling {
  if (sinceDealtMs > (inContest ? CONTEST_LATE_MS : LATE_MS)) return "late";
  const playedMs = sinceDealtMs - COUNTDOWN_MS;
  if (answered * MIN_MS_AN_ANSWER > playedMs) return "fast";
  return inContest ? "contest" : "ranked";
}
