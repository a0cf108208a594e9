"use client";

import type { ReactNode } from "react";
import type { Outcome } from "@/lib/game/game";
import { range } from "@/lib/range";
import type { Day } from "@/lib/ranking/calendar";
import { GAMES_A_DAY, shareText } from "@/lib/ranking/daily";
import { CopyButton } from "../_components/copy-button";

/** The day's games that have been started, in order. */
type Results = { id: number; outcome: Outcome | null }[];

const LOOKS: Record<Outcome | "open", { symbol: string; label: string; colours: string }> = {
  won: { symbol: "✓", label: "won", colours: "bg-player text-paper" },
  lost: { symbol: "✕", label: "lost", colours: "bg-opponent text-paper" },
  resigned: { symbol: "✕", label: "resigned", colours: "bg-opponent text-paper" },
  open: { symbol: "…", label: "unfinished", colours: "border-player text-player border-2" },
};

const TILE: string = "grid h-14 place-items-center rounded-xl text-xl font-extrabold";

/** A tile for each of the five games. A started one links to its board. */
export function Marks({ results }: { results: Results }): ReactNode {
  return (
    <ol aria-label="Today's games" className="grid grid-cols-5 gap-2">
      {range(1, GAMES_A_DAY).map((number) => {
        const result = results[number - 1];
        const { symbol, label, colours } = LOOKS[result?.outcome ?? "open"];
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
    <CopyButton label="Share" look="button" text={(origin) => shareText(day, outcomes, origin)} />
  );
}
