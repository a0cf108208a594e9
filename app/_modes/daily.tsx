import type { ReactNode } from "react";
import { RefreshNow } from "@/app/_browser/refresh";
import { describeDay } from "@/app/_words/phrases";
import type { Day } from "@/lib/calendar";
import { GAMES_A_DAY } from "@/lib/ranking/daily";
import { countWins, type Result } from "@/lib/ranking/ranked-game";
import { DayResult, Marks, ShareButton } from "./day";
import { PlayButton } from "./play-button";
import type { GameFacts, ModeView } from "./view";

/** The daily set, as players see it. */
export const daily: ModeView<"daily"> = {
  title: (game) => `Daily ${game.stage} · ${describeDay(dayOfSet(game))}`,
  digits: true,
  leaderboards: {
    today: {
      label: "Today",
      scoring: "your wins in today's set of five; the day is the UTC date",
      howToEnter: "An account and one finished game of today's set put you on this leaderboard.",
    },
    week: {
      label: "Week",
      scoring: "the sum of your daily scores from Monday to Sunday",
      howToEnter: "An account and one finished daily game this week put you on this leaderboard.",
    },
  },
  Badge: (facts) => <Marks games={setOf(facts)} size="size-5 rounded-md text-[0.625rem]" />,
  Summary,
  Onward,
};

/**
 * The marks so far and, after the last game, the day's result. That result comes with the page and
 * not with the reply to a move, so the page is refreshed if it is missing.
 */
function Summary(facts: GameFacts): ReactNode {
  const games = setOf(facts);
  return (
    <div className="grid gap-3">
      <Marks games={games} />
      {facts.game.stage === GAMES_A_DAY && (
        <div className="min-h-19">
          {facts.day ? <DayResult {...facts.day} score={countWins(games)} /> : <RefreshNow />}
        </div>
      )}
    </div>
  );
}

/** Leads to the set's next game or, after the last, shares the day's result. */
function Onward(facts: GameFacts): ReactNode {
  const day = dayOfSet(facts.game);
  if (facts.game.stage === GAMES_A_DAY) return <ShareButton main day={day} games={setOf(facts)} />;
  return <PlayButton request={{ mode: "daily", day }} label="Next game" />;
}

/** Lists the games of a game's set, up to and including that game. */
function setOf({ game, earlier }: GameFacts): Result[] {
  const sameDay = earlier.filter(({ day }) => day === game.day);
  return [...sameDay, game];
}

/** Gives the day of the set that a daily game belongs to. */
function dayOfSet({ day }: Result): Day {
  if (day === null) throw new TypeError("A daily game must have a day.");
  return day;
}
