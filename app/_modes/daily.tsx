import type { ReactNode } from "react";
import { RefreshNow } from "@/app/_browser/refresh";
import { describeDay } from "@/app/_words/phrases";
import { GAMES_A_DAY } from "@/lib/ranking/daily";
import { countWins, type Result } from "@/lib/ranking/ranked-game";
import { DayResult, Marks, ShareButton } from "./day";
import { PlayButton } from "./play-button";
import type { GameFacts, ModeView } from "./view";

/** The daily set, as players see it. */
export const daily: ModeView<"daily"> = {
  title: ({ day, stage }) => `Daily ${stage} · ${describeDay(day!)}`,
  digits: true,
  leaderboards: {
    today: { label: "Today", scoring: "your wins in today's set of five; the day is the UTC date" },
    week: { label: "Week", scoring: "the sum of your daily scores from Monday to Sunday" },
  },
  Badge: (facts) => <Marks games={setOf(facts)} size="size-5 rounded-md text-[0.625rem]" />,
  Summary,
  Onward,
};

/** The five marks so far and, after the fifth, the day's result, which only the page can read. */
function Summary(facts: GameFacts): ReactNode {
  return (
    <div className="grid gap-3">
      <Marks games={setOf(facts)} />
      {facts.game.stage === GAMES_A_DAY && (
        <div className="min-h-19">
          {facts.day ? (
            <DayResult {...facts.day} score={countWins(setOf(facts))} />
          ) : (
            <RefreshNow />
          )}
        </div>
      )}
    </div>
  );
}

/** Leads to the set's next game or, after the fifth, shares the day. */
function Onward(facts: GameFacts): ReactNode {
  const day = facts.game.day!;
  return facts.game.stage === GAMES_A_DAY ? (
    <ShareButton main day={day} games={setOf(facts)} />
  ) : (
    <PlayButton request={{ mode: "daily", day }} label="Next game" />
  );
}

/** Lists the games of this one's set, as far as itself. */
function setOf({ game, earlier }: GameFacts): Result[] {
  return [...earlier.filter(({ day }) => day === game.day), game];
}
