"use client";

import type { ReactNode } from "react";
import { CopyButton } from "@/app/_ui/copy-button";
import { Figure } from "@/app/_ui/figure";
import { Link } from "@/app/_ui/link";
import { counted } from "@/app/_words/phrases";
import type { Day } from "@/lib/calendar";
import type { Outcome } from "@/lib/game/game";
import { range } from "@/lib/range";
import { GAMES_A_DAY } from "@/lib/ranking/daily";
import type { DayComparison } from "@/lib/server/games/days";

/** The day's games that have been started, in order. One with an id links to its board. */
type Games = { id?: number; outcome: Outcome | null }[];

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

/** A tile for each of the five games. */
export function Marks({
  games,
  size = "size-11 rounded-xl text-xl",
}: {
  games: Games;
  size?: string;
}): ReactNode {
  return (
    <ol aria-label="The day's games" className="inline-flex justify-center gap-1.5">
      {range(1, GAMES_A_DAY).map((number) => {
        const game = games[number - 1];
        const { symbol, label, colours } = game
          ? MARKS[game.outcome ?? "open"]
          : {
              symbol: number,
              label: "not started",
              colours: "border-2 border-dashed border-line text-muted",
            };
        const tile = {
          "aria-label": `Game ${number}: ${label}`,
          className: `tile grid place-items-center font-extrabold ${size} ${colours}`,
          children: symbol,
        };
        return (
          <li key={number}>
            {game?.id ? (
              <Link href={`/play/${game.id}`} {...tile} />
            ) : (
              <span role="img" {...tile} />
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** A finished day's score and streak, and where that score stands among everyone's. */
export function DayResult({ score, streak, others }: DayComparison & { score: number }): ReactNode {
  const everyone = others.map((players, wins) => players + (wins === score ? 1 : 0));
  const [rest, beaten] = [others, others.slice(0, score)].map((counts) =>
    counts.reduce((sum, n) => sum + n, 0),
  );
  return (
    <div className="grid gap-1 text-center">
      <div className="flex items-end justify-center gap-5">
        <Figure label="Score" value={`${score} of ${GAMES_A_DAY}`} />
        <Figure label="Streak" value={streak} />
        <div aria-hidden className="flex items-end gap-1 text-xs text-muted">
          {everyone.map((players, wins) => (
            <span
              key={wins}
              className={`grid w-3 ${wins === score ? "font-extrabold text-player" : ""}`}
            >
              <i
                className="rounded-t-xs bg-current forced-color-adjust-none"
                style={{ height: 2 + (32 * players) / Math.max(...everyone) }}
              />
              {wins}
            </span>
          ))}
        </div>
      </div>
      <p className="text-sm text-muted">
        {rest
          ? `Better than ${beaten!.toLocaleString("en")} of the day's ${counted(rest, "other player")}, and level with ${others[score]!.toLocaleString("en")}.`
          : "Nobody else is on this day's leaderboard yet."}
      </p>
    </div>
  );
}

/** Shares the day's result. */
export function ShareButton({
  day,
  games,
  main,
}: {
  day: Day;
  games: Games;
  main?: boolean;
}): ReactNode {
  const outcomes = games.map(({ outcome }) => outcome);
  return (
    <CopyButton
      share
      label="Share"
      buttonClass={main ? "button primary min-w-32" : "button"}
      text={(origin) => shareText(day, outcomes, origin)}
    />
  );
}

/** Writes a day's result to share: the date, five marks and the link, but no start or move. */
export function shareText(day: Day, outcomes: (Outcome | null)[], origin: string): string {
  const marks = range(0, GAMES_A_DAY - 1).map((index) => MARKS[outcomes[index] ?? "open"].emoji);
  return `MARK daily ${day}\n${marks.join("")}\n${origin}/daily`;
}
