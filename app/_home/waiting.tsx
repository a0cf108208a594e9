import type { ReactNode } from "react";
import { dayOf } from "@/lib/ranking/calendar";
import { GAMES_A_DAY } from "@/lib/ranking/daily";
import { climbOf, LEVELS, RUN_TO_PASS } from "@/lib/ranking/ladder";
import { countWins, type RankedGame } from "@/lib/ranking/ranked-game";
import { context } from "@/lib/server/context";
import { gamesOfDay } from "@/lib/server/games/progress";
import { currentGames, unfinishedGames } from "@/lib/server/games/store";
import { GameList } from "../_components/game-list";
import { Panel } from "../_components/panel";

/** What is waiting for the player: unfinished games, today's set and the next level. */
export async function Waiting({ playerId }: { playerId?: number }): Promise<ReactNode> {
  const { db, now } = context();
  const [unfinished, daily, ladder] = playerId
    ? await Promise.all([
        unfinishedGames(db, playerId),
        gamesOfDay(db, playerId, dayOf(now())),
        currentGames(db, playerId, "ladder"),
      ])
    : [[], [], []];
  return (
    <>
      {unfinished.length > 0 && <GameList title="Your unfinished games" games={unfinished} />}
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-3">
        <Panel title="Today's set" text={describeDay(daily)}>
          <a href="/daily" className="link">
            Open the set
          </a>
        </Panel>
        <Panel title="The ladder" text={describeClimb(ladder)}>
          <a href="/ladder" className="link">
            Climb
          </a>
        </Panel>
        <Panel title="The pattern" text="Some numbers can't be won. Work out which.">
          <a href="/learn" className="link">
            Find it
          </a>
        </Panel>
      </div>
    </>
  );
}

/** Says how far through today's set the player is. */
function describeDay(games: RankedGame[]): string {
  const left = GAMES_A_DAY - games.filter(({ outcome }) => outcome).length;
  if (left === 0) return `Done: you won ${countWins(games)} of ${GAMES_A_DAY}.`;
  return `${left} of ${GAMES_A_DAY} games to play, under today's rules.`;
}

/** Says which level comes next. */
function describeClimb(games: RankedGame[]): string {
  const { passed, run } = climbOf(games);
  if (passed === LEVELS.length) return "You have passed all twelve levels.";
  return `Next is level ${passed + 1} of ${LEVELS.length}, with ${run} of ${RUN_TO_PASS} wins in a row.`;
}
