"use client";

import type { ReactNode } from "react";
import type { Outcome } from "@/lib/game/game";
import { range } from "@/lib/range";
import type { Day } from "@/lib/ranking/calendar";
import { GAMES_A_DAY } from "@/lib/ranking/daily";
import { CopyButton } from "../_components/copy-button";

/** The day's games that have been started, in order. */
type Results = { id: number; outcome: Outcome | null }[];

const MARKS: Record<Outcome | "open", Record<"symbol" | "emoji" | "label" | "colours", string>> = {
  won: { symbol: "✓", emoji: "✅", label: "won", colours: "bg-player text-paper" },
  lost: { symbol: "✕", emoji: "❌", label: "lost", colours: "bg-opponent text-paper" },
  resigned: { symbol: "✕", emoji: "❌", label: "resigned", colours: "bg-opponent text-paper" },
  open: {
    symbol: "…",
    emoji: "⬜",
    label: "unfinished",
    colours: "border-player text-player border-2",
  },
};

const TILE: string = "tile grid h-14 place-items-center rounded-xl text-xl font-extrabold";

/** A tile for each of the five games. A started one links to its board. */
export function Marks({ results }: { results: Results }): ReactNode {
  return (
    <ol aria-label="The day's games" className="grid grid-cols-5 gap-2">
      {range(1, GAMES_A_DAY).map((number) => {
        const result = results[number - 1];
        const { symbol, label, colours } = MARKS[result?.outcome ?? "open"];
        return (
          <li key={number}>
            {result ? (
              <a
                href={`/play/${result.id}`}
                aria-label={`Game ${number}: ${label}`}
                className={`${TILE} ${colours}`}
              >
                {symbol}
              </a>
            ) : (
              <span className={`${TILE} border-2 border-dashed border-line text-muted`}>
                {number}
                <span className="sr-only">: not started</span>
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** Copies the day's result. */
export function ShareButton({ day, results }: { day: Day; results: Results }): ReactNode {
  const outcomes = results.map(({ outcome }) => outcome);
  return (
    <CopyButton
      label="Share"
      buttonClass="button"
      text={(origin) => shareText(day, outcomes, origin)}
    />
  );
}

/** Writes a day's result to share: the date, five marks and the link, but no start or move. */
export function shareText(day: Day, outcomes: (Outcome | null)[], origin: string): string {
  const marks = range(0, GAMES_A_DAY - 1).map((index) => MARKS[outcomes[index] ?? "open"].emoji);
  return `MARK daily ${day}\n${marks.join("")}\n${origin}/daily`;
}
