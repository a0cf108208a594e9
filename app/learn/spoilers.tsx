import type { ReactNode } from "react";
import { firstLosing, Proof, Spoiler } from "@/app/_pattern/answers";
import { MARK, markT, misere } from "@/lib/game/rules";
import { grundyValue } from "@/lib/game/solver";
import { markOf } from "@/lib/practice/marking";
import { range } from "@/lib/range";

const CLUES: Record<string, string> = {
  "odd or even?":
    "Look at the odd numbers. Is any of them losing? Then only the even ones need thought.",
  doubling: "Follow 1, 2, 4, 8, 16, 32, and then 3, 6, 12, 24. What does doubling do to a mark?",
  "count the halvings":
    "Halve a number until it is odd, and count the halvings. Compare that count for losing and winning numbers.",
};

/** Three nudges towards the rule of classic MARK, each stronger than the last. */
export function Clues(): ReactNode {
  return Object.entries(CLUES).map(([title, clue], index) => (
    <Spoiler key={title} kind={`Clue ${index + 1}`} title={title}>
      <p>{clue}</p>
    </Spoiler>
  ));
}

/** The answers, each behind a control that warns of it. */
export function Spoilers(): ReactNode {
  const heapValues = range(1, 8).map((size) => grundyValue(MARK, size));
  return (
    <>
      <Spoiler title="the rule behind MARK">
        <BinaryTable />
        <p className="text-lg font-bold">
          A number is losing exactly when it ends in an odd number of zeros in binary.
        </p>
        <Proof />
        <Sources />
      </Spoiler>
      <Spoiler title="reverse (misère)">
        <p>
          When reaching 0 loses, the rule is the same except that the powers of 2 swap sides. The
          losing numbers begin {firstLosing(misere(MARK))}.
        </p>
      </Spoiler>
      <Spoiler title="MARK-3, MARK-4 and beyond">
        <p>
          In MARK-t you subtract 1 to t − 1, or divide by t. A number is losing exactly when it ends
          in an odd number of zeros in base t; for MARK-3, that is {firstLosing(markT(3))}. In
          misère play, the powers of t swap sides.
        </p>
      </Spoiler>
      <Spoiler title="several heaps">
        <p>
          In MARK, give each heap a value: 0 if it is losing alone; otherwise 1 if it has an odd
          number of ones in binary, and 2 if an even number. The heaps 1 to 8 get{" "}
          {heapValues.join(", ")}. The position is losing exactly when the values pair off, with an
          even number of 1s and of 2s: their XOR is 0.
        </p>
        <p>
          Under other rules, a heap&apos;s value is the least whole number that none of its moves
          leads to, starting from 0 for an empty heap. The same XOR decides, unless the last move
          loses.
        </p>
      </Spoiler>
    </>
  );
}

/** 1 to 32 in binary, with the trailing zeros picked out and the losing numbers flagged. */
function BinaryTable(): ReactNode {
  return (
    <ul className="columns-2 gap-3 text-sm sm:columns-4">
      {range(1, 32).map((number) => {
        const binary = number.toString(2);
        const head = binary.slice(0, binary.lastIndexOf("1") + 1);
        const zeros = binary.slice(head.length);
        return (
          <li
            key={number}
            className="grid grid-cols-[1.3rem_3.3rem_1fr] items-baseline gap-1 border-b border-line py-0.5"
          >
            <strong>{number}</strong>{" "}
            <span className="text-end font-mono">
              {head}
              <mark className="bg-transparent font-bold text-opponent underline">{zeros}</mark>
            </span>{" "}
            <span className="text-xs font-bold text-opponent">
              {markOf(MARK, number) === "losing" && "losing"}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** Who found all this. */
function Sources(): ReactNode {
  return (
    <p className="text-sm text-muted">
      The game is credited to Mark Krusemeyer. Aviezri Fraenkel analysed it in{" "}
      <cite>Aperiodic Subtraction Games</cite>, Electronic Journal of Combinatorics 18(2), 2011. See
      also Guo,{" "}
      <a href="https://arxiv.org/abs/1108.1239" className="link">
        arXiv:1108.1239
      </a>
      , and Sopena,{" "}
      <a href="https://arxiv.org/abs/1509.04199" className="link">
        arXiv:1509.04199
      </a>
      .
    </p>
  );
}
