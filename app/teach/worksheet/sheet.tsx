import type { ReactNode } from "react";
import { describeRules } from "@/app/_words/phrases";
import type { Rules } from "@/lib/game/rules";
import { LAST_BOX, solveWorksheet, type Box } from "@/lib/practice/worksheet";

/** The worksheet for some rules, blank or with the solver's answers. */
export function Sheet({ rules, withAnswers }: { rules: Rules; withAnswers: boolean }): ReactNode {
  const { boxes, losing, nextLosing, challenge } = solveWorksheet(rules);
  const questions = [
    {
      ask: `List the losing numbers up to ${LAST_BOX}. What pattern do you see?`,
      answer: losing.join(", "),
    },
    {
      ask: "Predict the next three losing numbers, and then check them.",
      answer: nextLosing.join(", "),
    },
    {
      ask: `A game starts at ${challenge.number}. Would you go first or second? Say why.`,
      answer: adviseOn(challenge),
    },
  ];
  return (
    <article className="worksheet">
      <div className="flex flex-wrap items-end justify-between gap-3">
        <h2 className="text-2xl font-extrabold">
          {withAnswers ? "MARK: the answers" : "MARK: which numbers can't be won?"}
        </h2>
        {!withAnswers && <p className="w-52 max-w-full border-b border-black">Name</p>}
      </div>
      <p className="font-bold">{describeRules(rules, 1)}</p>
      <p>
        {rules.last === "wins"
          ? "0 is losing: the other side has just won."
          : "0 is winning: the other side has just lost."}{" "}
        Work upward from 1. Write the numbers that you can move to. If any of them is losing, circle
        it: your number is <strong>winning (W)</strong>. If none is, your number is{" "}
        <strong>losing (L)</strong>.
      </p>
      <ol className="worksheet-boxes">
        {boxes.map((box) => (
          <NumberBox key={box.number} box={box} filled={withAnswers} />
        ))}
      </ol>
      <ol className="list-decimal ps-5">
        {questions.map(({ ask, answer }) => (
          <li key={ask} className="pb-1">
            {ask}
            <p className="flex min-h-14 items-end border-b border-black font-bold">
              {withAnswers && answer}
            </p>
          </li>
        ))}
      </ol>
    </article>
  );
}

/** One number's box. Box 1 is always filled in, as an example. */
function NumberBox({
  box: { number, leadsTo, mark, trap },
  filled,
}: {
  box: Box;
  filled: boolean;
}): ReactNode {
  const isShown = filled || number === 1;
  const letter = mark === "winning" ? "W" : "L";
  return (
    <li>
      <p className="flex items-baseline justify-between">
        <strong className="text-xl">{number}</strong>{" "}
        <span className={isShown ? "font-extrabold" : ""}>{isShown ? letter : "W / L"}</span>
      </p>
      <p className="flex flex-wrap gap-x-2.5 text-sm">
        →{" "}
        {isShown &&
          leadsTo.map((next) => (
            <span
              key={next}
              className={next === trap ? "rounded-full border border-black px-1 font-bold" : ""}
            >
              {next}{" "}
            </span>
          ))}
      </p>
    </li>
  );
}

/** Says who should start from a number, and why. */
function adviseOn({ trap }: Box): string {
  if (trap === undefined) return "Go second: every move leaves a winning number.";
  return `Go first, and move to ${trap}, which is losing.`;
}
