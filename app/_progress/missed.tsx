import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { describePosition, describeRules, symbolOf } from "@/app/_words/phrases";
import { stepsOf } from "@/lib/game/move";
import { MARK, type Rules } from "@/lib/game/rules";
import { retryLink } from "@/lib/practice/link";
import type { Puzzle } from "@/lib/progress/decisions";

/** A position that was missed. Its note is shown under it, or else how many times it was missed. */
type MissedPuzzle = Puzzle & { note?: string; times?: number };

/** Positions that were missed, each as a link to play it out. */
export function Missed({ puzzles }: { puzzles: MissedPuzzle[] }): ReactNode {
  return (
    <ul className="flex flex-wrap justify-center gap-2 text-center">
      {puzzles.map(({ rules, position, note, times }, index) => (
        <li key={index} className="grid max-w-40 grow basis-22">
          <Link
            href={retryLink(rules, position)}
            title={describeRules(rules, position.length)}
            className="grid content-center rounded-2xl border-2 border-line px-1 py-2 text-xs text-muted hover:border-player"
          >
            <span className="sr-only">Play out </span>
            <strong
              className={`font-extrabold text-player underline underline-offset-3 ${position.length > 1 ? "text-lg" : "text-2xl"}`}
            >
              {describePosition(position)}
            </strong>{" "}
            <span>{describeVariant(rules)}</span>{" "}
            <span className="font-semibold text-ink">{note ?? `missed ${times}×`}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** Says briefly how some rules differ from classic MARK's: "with −1 −2 ÷3, reverse". */
function describeVariant(rules: Rules): string {
  const differences: string[] = [];
  const classicSteps = rules.subtract.length === 1 && rules.divide === MARK.divide;
  if (!classicSteps) {
    const symbols = stepsOf(rules).map((step) => symbolOf(rules, step));
    differences.push(`with ${symbols.join(" ")}`);
  }
  if (rules.last === "loses") differences.push("reverse");
  return differences.join(", ");
}
