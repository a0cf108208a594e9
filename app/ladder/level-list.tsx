import type { ReactNode } from "react";
import { describeRules, nameLevel } from "@/app/_words/phrases";
import { retryLink } from "@/lib/practice/link";
import { context } from "@/lib/server/context";
import { drawStart, LEVELS, type Level } from "@/lib/ranking/ladder";

/** Where a level stands for the player. */
type State = "passed" | "next" | "locked";

const BADGES: Record<State, { label: string; colours: string }> = {
  passed: { label: "Passed", colours: "bg-player text-paper border-player" },
  next: { label: "Next", colours: "border-player text-player" },
  locked: { label: "Locked", colours: "border-line text-muted" },
};

/** Every level with its rules. */
export function LevelList({ passed }: { passed: number }): ReactNode {
  return (
    <ol className="divide-y divide-line">
      {LEVELS.map((level, index) => (
        <Rung
          key={index}
          level={level}
          number={index + 1}
          state={index < passed ? "passed" : index === passed ? "next" : "locked"}
        />
      ))}
    </ol>
  );
}

/** One level. Once passed, it links to practice under its rules, from one of its starts. */
function Rung({ level, number, state }: { level: Level; number: number; state: State }): ReactNode {
  const { rules, heaps, low, high } = level;
  return (
    <li
      aria-current={state === "next" ? "step" : undefined}
      className="grid grid-cols-[auto_1fr] gap-3 py-3"
    >
      <span
        className={`grid size-10 place-items-center rounded-full border-2 font-extrabold ${BADGES[state].colours}`}
      >
        {number}
      </span>
      <div>
        <p className="flex items-baseline justify-between gap-2 font-bold">
          {nameLevel(level)} <span className="eyebrow">{BADGES[state].label}</span>
        </p>
        <p className="text-sm text-muted">
          {describeRules(rules, heaps)} {heaps > 1 ? "Each heap starts" : "Starts"} from {low} to{" "}
          {high.toLocaleString("en")}.{" "}
          {state === "passed" && (
            <a href={retryLink(rules, drawStart(level, context().random))} className="link">
              Practice level {number}
            </a>
          )}
        </p>
      </div>
    </li>
  );
}
