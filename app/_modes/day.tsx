"use client";

import type { ReactNode } from "react";
import { CopyButton } from "@/app/_ui/copy-button";
import { Figure } from "@/app/_ui/figure";
import { Link } from "@/app/_ui/link";
import { counted } from "@/app/_words/phrases";
import type { Day } from "@/lib/calendar";
import type { Outcome } from "@/lib/game/game";
import { itemAt, sumOf } from "@/lib/lists";
import { range } from "@/lib/range";
import { GAMES_A_DAY } from "@/lib/ranking/daily";
import type { DayComparison } from "@/lib/server/games/days";

/** A game of the day's set that has been started. If it has an id, its tile links to its board. */
type StartedGame = { id?: number; outcome: Outcome | null };

/** How a game is shown: on its tile, in shared text, and to a screen reader. */
type Mark = { symbol: string; emoji: string; label: string; colours: string };

const MARKS: Record<Outcome | "open", Mark> = {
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

/** The heights, in pixels, of a score that nobody has and of what the commonest score adds. */
const MIN_BAR_HEIGHT: number = 2;
const BAR_HEIGHT_RANGE: number = 32;

/** The games that have been started, in order, and the classes that size a tile. */
type MarksProps = { games: StartedGame[]; size?: string };

/** A tile for each of the five games. */
export function Marks({ games, size = "size-11 rounded-xl text-xl" }: MarksProps): ReactNode {
  return (
    <ol aria-label="The day's games" className="inline-flex justify-center gap-1.5">
      {range(1, GAMES_A_DAY).map((number) => (
        <li key={number}>
          <Tile number={number} game={games[number - 1]} size={size} />
        </li>
      ))}
    </ol>
  );
}

/** A game's number in its set, the game if it has been started, and the classes that size it. */
type TileProps = { number: number; game?: StartedGame; size: string };

/** One game's tile. */
function Tile({ number, game, size }: TileProps): ReactNode {
  const { symbol, label, colours } = game ? MARKS[game.outcome ?? "open"] : notStartedMark(number);
  const name = `Game ${number}: ${label}`;
  const className = `tile grid place-items-center font-extrabold ${size} ${colours}`;
  if (game?.id) {
    return (
      <Link href={`/play/${game.id}`} aria-label={name} className={className}>
        {symbol}
      </Link>
    );
  }
  return (
    <span role="img" aria-label={name} className={className}>
      {symbol}
    </span>
  );
}

/** Gives the mark of a game that has not been started, which shows the game's number. */
function notStartedMark(number: number): Omit<Mark, "emoji"> {
  return {
    symbol: String(number),
    label: "not started",
    colours: "border-2 border-dashed border-line text-muted",
  };
}

/** A finished day's score and streak, and where that score stands among everyone's. */
export function DayResult({ score, streak, others }: DayComparison & { score: number }): ReactNode {
  return (
    <div className="grid gap-1 text-center">
      <div className="flex items-end justify-center gap-5">
        <Figure label="Score" value={`${score} of ${GAMES_A_DAY}`} />
        <Figure label="Streak" value={streak} />
        <Histogram score={score} others={others} />
      </div>
      <p className="text-sm text-muted">{compareScore(score, others)}</p>
    </div>
  );
}

/** A bar for each score, as tall as the number of players who have it, this one included. */
function Histogram({ score, others }: { score: number; others: number[] }): ReactNode {
  const everyone = others.map((players, wins) => (wins === score ? players + 1 : players));
  const most = Math.max(...everyone);
  return (
    <div aria-hidden className="flex items-end gap-1 text-xs text-muted">
      {everyone.map((players, wins) => (
        <span
          key={wins}
          className={`grid w-3 ${wins === score ? "font-extrabold text-player" : ""}`}
        >
          <i
            className="rounded-t-xs bg-current forced-color-adjust-none"
            style={{ height: MIN_BAR_HEIGHT + (BAR_HEIGHT_RANGE * players) / most }}
          />
          {wins}
        </span>
      ))}
    </div>
  );
}

/** Says how many other players a score beats and equals. `others` counts them by score. */
function compareScore(score: number, others: number[]): string {
  const total = sumOf(others);
  if (total === 0) return "Nobody else is on this day's leaderboard yet.";
  const beaten = sumOf(others.slice(0, score)).toLocaleString("en");
  const tied = itemAt(others, score).toLocaleString("en");
  return `Better than ${beaten} of the day's ${counted(total, "other player")}, and level with ${tied}.`;
}

/** A day, its games, and whether this is the page's main button. */
type ShareProps = { day: Day; games: StartedGame[]; main?: boolean };

/** Shares the day's result. */
export function ShareButton({ day, games, main }: ShareProps): ReactNode {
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
