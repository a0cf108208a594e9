import type { ReactNode } from "react";
import { firstLosing, Proof } from "@/app/_pattern/answers";
import type { Preset } from "@/lib/game/presets";
import { MARK, markT, misere } from "@/lib/game/rules";

/** A part of a lesson: the minute at which it ends, and what happens. */
export type Step = { until: number; title: string; text: string };

/** A 45-minute lesson, and the task that goes with it. */
export type LessonPlan = {
  title: string;
  aim: string;
  steps: Step[];
  questions: string[];
  mistakes: string[];
  answers: ReactNode;
  task: { preset: Preset; low: number; high: number; wins: number };
};

/** The three lessons, in order. */
export const LESSONS: LessonPlan[] = [
  {
    title: "Find the pattern",
    aim: "Pupils work backwards from 0 to sort small numbers into winning and losing, and test a guess at the pattern.",
    steps: [
      {
        until: 5,
        title: "Get in",
        text: "Open the projector. Pupils scan their cards, or type the class's code.",
      },
      {
        until: 12,
        title: "Play",
        text: "Pupils play classic games against the easy computer, and open a review after a loss.",
      },
      {
        until: 18,
        title: "A number nobody wants",
        text: "Play a pupil at the board from 10, letting them start. Then start the class on 1, 2 and 3: is each winning or losing for whoever must move?",
      },
      {
        until: 28,
        title: "Work backwards",
        text: "In pairs, pupils fill in the worksheet, or mark the grid in “Work it out”.",
      },
      {
        until: 40,
        title: "The task",
        text: "Set the task. Your page shows who is stuck, and on which numbers. Put one on the projector, and let the class settle it.",
      },
      {
        until: 45,
        title: "Guesses",
        text: "Collect the losing numbers on the board. Each pair writes down a rule, and the next number that it predicts.",
      },
    ],
    questions: [
      "Would you rather move from 2, or hand 2 over?",
      "Why is one good move enough to make a number winning?",
      "What happens to a losing number when you double it?",
    ],
    mistakes: [
      "They call a number winning because they once won from it. Ask what a perfect opponent would have done.",
      "They decide that every even number is losing. Have them play from 4.",
      "They see 2, 6, 10 and 14, count on in fours, and miss 8.",
    ],
    answers: (
      <>
        <p>The losing numbers begin {firstLosing(MARK)}.</p>
        <p>
          Hand 2 over: both of its moves leave 1, from which you reach 0. One good move is enough
          because you are the one who chooses. Doubling a losing number makes a winning one, since
          halving hands the losing one over.
        </p>
      </>
    ),
    task: { preset: "classic", low: 3, high: 12, wins: 3 },
  },
  {
    title: "Prove it, and play the tournament",
    aim: "Pupils turn their pattern into a rule for any number, argue that it must hold, and rely on it against each other.",
    steps: [
      {
        until: 5,
        title: "Recall",
        text: "Put last lesson's rules on the board, and try each on 16, 24 and 40.",
      },
      {
        until: 12,
        title: "Count the halvings",
        text: "Pairs halve each number from 1 to 32 until it is odd, and compare the counts of losing and winning numbers.",
      },
      {
        until: 20,
        title: "The proof",
        text: "Call the numbers that fit the rule traps. Half the class shows that no move leads from a trap to a trap, or to 0. The other half shows that every other number has such a move. Put the halves together.",
      },
      {
        until: 27,
        title: "The task",
        text: "Set the task. Its starts are too large to remember, so only the rule will do.",
      },
      {
        until: 42,
        title: "The tournament",
        text: "Press “Start a tournament”, wait until everyone is ready, and play three rounds. Between rounds, open one game's review on the projector.",
      },
      {
        until: 45,
        title: "The podium",
        text: "End the tournament. Ask what the score would be if both players knew the rule.",
      },
    ],
    questions: [
      "We have checked up to 32. How could we be sure of 1,000?",
      "From an odd number, how are the two numbers that you can reach related?",
      "Why must the game end?",
    ],
    mistakes: [
      "They take many examples for a proof.",
      "They show that one move from a trap fails, and forget that every move must.",
      "They always subtract from an odd number. Have them play from 5 or 13.",
    ],
    answers: (
      <>
        <p>
          A number is losing exactly when it can be halved an odd number of times before it turns
          odd: that is, when it ends in an odd number of zeros in binary. So 24 and 40 are losing,
          16 is winning, and 1,000 is losing. Two players who know this draw every match, since each
          wins the game in which they choose who starts.
        </p>
        <Proof />
      </>
    ),
    task: { preset: "classic", low: 33, high: 100, wins: 3 },
  },
  {
    title: "Change the rules",
    aim: "Pupils predict what a change of rules will do, find out by the same method, and see which parts of the proof survive.",
    steps: [
      {
        until: 5,
        title: "Predict",
        text: "Give the rules of Thirds: subtract 1 or 2, or divide by 3. Everyone writes down which numbers they expect to be losing.",
      },
      {
        until: 17,
        title: "Work backwards again",
        text: "Pairs fill in the worksheet for Thirds, and compare it with their prediction.",
      },
      {
        until: 27,
        title: "The task",
        text: "Set the task. Those who finish look for the rule, by dividing by 3 for as long as they can.",
      },
      {
        until: 38,
        title: "Their own rules",
        text: "Each group takes a worksheet for other rules, such as reverse, where reaching 0 loses. They test their answer on the perfect computer in practice.",
      },
      {
        until: 45,
        title: "Report",
        text: "Each group says what changed and what didn't. If there is time, finish with a contest in classic MARK, with no lives.",
      },
    ],
    questions: [
      "What plays the part that halving played?",
      "Is 9 losing? Is 27?",
      "If reaching 0 loses, does every number simply change sides?",
    ],
    mistakes: [
      "They carry the old losing numbers over, and try to leave 2.",
      "They decide that every multiple of 3 is losing. Have them play from 9.",
      "They expect reverse to swap every number. Have them check 6.",
    ],
    answers: (
      <>
        <p>
          In Thirds, a number is losing exactly when 3 divides into it an odd number of times. The
          losing numbers begin {firstLosing(markT(3))}. So 9 is winning, and 27 is losing.
        </p>
        <p>
          In reverse, only the powers of 2 change sides. The losing numbers begin{" "}
          {firstLosing(misere(MARK))}.
        </p>
      </>
    ),
    task: { preset: "thirds", low: 3, high: 30, wins: 3 },
  },
];
