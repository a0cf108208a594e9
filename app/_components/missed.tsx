import type { ReactNode } from "react";
import { describePosition, describeRules, symbolOf } from "@/app/_words/phrases";
import { stepsOf } from "@/lib/game/move";
import { retryLink } from "@/lib/practice/link";
import type { Puzzle } from "@/lib/ranking/decisions";
import { Link } from "./link";

/** Positions that were missed, each a link to play it out, with a note under it. */
export function Missed({ puzzles }: { puzzles: (Puzzle & { note: string })[] }): ReactNode {
  return (
    <ul className="grid grid-cols-3 gap-2 text-center">
      {puzzles.map(({ rules, position, note }, index) => (
        <li key={index} className="grid">
          <Link
            href={retryLink(rules, position)}
            title={describeRules(rules, position.length)}
            className="grid content-center rounded-2xl border-2 border-line p-2 text-xs text-muted hover:border-player"
          >
            <span className="sr-only">Play out </span>
            <strong
              className={`font-extrabold text-player underline underline-offset-3 ${position.length > 1 ? "text-lg" : "text-2xl"}`}
            >
              {describePosition(position)}
            </strong>{" "}
            <span>
              {stepsOf(rules)
                .map((step) => symbolOf(rules, step))
                .join(" ")}
              {rules.last === "loses" && ", reverse"}
            </span>{" "}
            <span className="font-semibold text-ink">{note}</span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
