import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { describePosition, describeRules, symbolOf } from "@/app/_words/phrases";
import { stepsOf } from "@/lib/game/move";
import { MARK, type Rules } from "@/lib/game/rules";
import { retryLink } from "@/lib/practice/link";
import type { Puzzle } from "@/lib/progress/decisions";

/** Positions that were missed, each a link to play it out, with a note under it or else how often. */
export function Missed({
  puzzles,
}: {
  puzzles: (Puzzle & { note?: string; times?: number })[];
}): ReactNode {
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

/** Sums up rules in their symbols, unless they are classic MARK's. */
function describeVariant(rules: Rules): string {
  const steps = stepsOf(rules).map((step) => symbolOf(rules, step));
  const moves =
    stepsOf(rules).length === 2 && rules.divide === MARK.divide ? "" : `with ${steps.join(" ")}`;
  return [moves, rules.last === "loses" && "reverse"].filter(Boolean).join(", ");
}
