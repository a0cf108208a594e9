import type { ReactNode } from "react";
import { describeRules } from "@/lib/game/phrases";
import { retryLink } from "@/lib/practice/link";
import { context } from "@/lib/server/context";
import { drawStart, LEVELS, type Level } from "@/lib/ranking/ladder";

/** Where a level stands for the player. */
type State = "Passed" | "Next" | "Locked";

const BADGES: Record<State, string> = {
  Passed: "bg-player text-paper border-player",
  Next: "border-player text-player",
  Locked: "border-line text-muted",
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
          state={index < passed ? "Passed" : index === passed ? "Next" : "Locked"}
        />
      ))}
    </ol>
  );
}

/** One level. Once passed, it links to practice under its rules, from one of its starts. */
function Rung({ level, number, state }: { level: Level; number: number; state: State }): ReactNode {
  const { title, rules, heaps, low, high } = level;
  return (
    <li
      aria-current={state === "Next" ? "step" : undefined}
      className="grid grid-cols-[auto_1fr] gap-3 py-3"
    >
      <span
        className={`grid size-10 place-items-center rounded-full border-2 font-extrabold ${BADGES[state]}`}
      >
        {number}
      </span>
      <div>
        <p className="flex items-baseline justify-between gap-2 font-bold">
          {title} <span className="eyebrow">{state}</span>
        </p>
        <p className="text-sm text-muted">
          {describeRules(rules, heaps)} {heaps > 1 ? "Each heap starts" : "Starts"} from {low} to{" "}
          {high.toLocaleString("en")}.{" "}
          {state === "Passed" && (
            <a href={retryLink(rules, drawStart(level, context().random))} className="link">
              Practice level {number}
            </a>
          )}
        </p>
      </div>
    </li>
  );
}
