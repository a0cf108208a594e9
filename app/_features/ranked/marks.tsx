import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import type { Outcome } from "@/lib/game/game";
import { GAMES_A_DAY } from "@/lib/modes/daily-games";
import { range } from "@/lib/range";

/** A game of the day's set that has been started. If it has an id, its mark links to its board. */
export type StartedGame = { id?: number; outcome: Outcome | null };

/** How a game is marked. */
type Mark = { symbol: string; colours: string };

const MARKS: Record<Outcome | "open", Mark> = {
  won: { symbol: "✓", colours: "bg-player text-paper" },
  lost: { symbol: "✕", colours: "bg-opponent text-paper" },
  resigned: { symbol: "✕", colours: "bg-opponent text-paper" },
  open: {
    symbol: "…",
    colours: "border-player text-player border-2",
  },
};

/** The games that have been started, in order, and the classes that size a mark. */
type MarksProps = { games: StartedGame[]; size?: string };

/** A mark for each of the five games. */
export function Marks({ games, size = "size-11 rounded-xl text-xl" }: MarksProps): ReactNode {
  const t = useTranslations();
  return (
    <ol aria-label={t("ranked.marks.label")} className="inline-flex justify-center gap-1.5">
      {range(1, GAMES_A_DAY).map((number) => (
        <li key={number}>
          <GameMark number={number} game={games[number - 1]} size={size} />
        </li>
      ))}
    </ol>
  );
}

/** A game's number in its set, the game if it has been started, and the classes that size it. */
type GameMarkProps = { number: number; game?: StartedGame; size: string };

/** One game's mark. */
function GameMark({ number, game, size }: GameMarkProps): ReactNode {
  const t = useTranslations();
  const state = game && (game.outcome ?? "open");
  const { symbol, colours } = state ? MARKS[state] : notStartedMark(number);
  const name = t(`ranked.marks.games.${state ?? "notStarted"}`, { number });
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
function notStartedMark(number: number): Mark {
  return {
    symbol: String(number),
    colours: "border-2 border-dashed border-line text-muted",
  };
}
