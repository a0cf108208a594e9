import type { ReactNode } from "react";
import { DayResult, Marks, ShareButton } from "@/app/_modes/day";
import { PlayButton } from "@/app/_modes/play-button";
import { Link } from "@/app/_ui/link";
import { Panel } from "@/app/_ui/panel";
import { counted, describeDay } from "@/app/_words/phrases";
import type { Day } from "@/lib/calendar";
import type { Outcome } from "@/lib/game/game";
import { GAMES_A_DAY } from "@/lib/ranking/daily";
import { context } from "@/lib/server/context";
import { gamesOfDay, readDayComparison, readStreak } from "@/lib/server/games/days";

/** A player, and a day. */
type Props = { playerId: number; day: Day };

/** The games that a player has started from a set, their wins, and whether all five are over. */
type PlayedSet = { games: { id: number; outcome: Outcome | null }[]; score: number; done: boolean };

const COLUMN: string = "grid justify-items-center gap-4";
const BUTTONS: string = "flex flex-wrap items-start justify-center gap-2 text-center";

/** The player's marks for today, and what they can do next. */
export async function Today({ playerId, day }: Props): Promise<ReactNode> {
  const { games, score, done } = await readSet({ playerId, day });
  return (
    <div className={COLUMN}>
      <Marks games={games} />
      {done ? (
        <Finished playerId={playerId} day={day} score={score} />
      ) : (
        <p>
          <ScoreSoFar score={score} /> <Streak playerId={playerId} day={day} />
        </p>
      )}
      <div className={BUTTONS}>
        {!done && <PlayButton request={{ mode: "daily", day }} />}
        {games[0]?.outcome && <ShareButton day={day} games={games} main={done} />}
        <Link href="/leaderboard?board=today" className="button">
          Ranks
        </Link>
      </div>
    </div>
  );
}

/** The player's marks for a past day, if they played it. */
export async function PastDay({ playerId, day }: Props): Promise<ReactNode> {
  const { games, score, done } = await readSet({ playerId, day });
  if (games.length === 0) return null;
  return (
    <Panel title={`Your set of ${describeDay(day)}`}>
      <div className={COLUMN}>
        <Marks games={games} />
        {done ? (
          <Finished playerId={playerId} day={day} score={score} />
        ) : (
          <p>
            <ScoreSoFar score={score} />
          </p>
        )}
        <div className={BUTTONS}>
          {games[0]?.outcome && <ShareButton day={day} games={games} />}
        </div>
      </div>
    </Panel>
  );
}

/** A finished day's score, beside everyone else's. */
async function Finished({ playerId, day, score }: Props & { score: number }): Promise<ReactNode> {
  const comparison = await readDayComparison(context().db, playerId, day);
  return <DayResult score={score} {...comparison} />;
}

/** The score of a day that isn't finished. */
function ScoreSoFar({ score }: { score: number }): ReactNode {
  return (
    <>
      Score:{" "}
      <strong>
        {score} of {GAMES_A_DAY}
      </strong>
      .
    </>
  );
}

/** The streak that today's set would add to. */
async function Streak({ playerId, day }: Props): Promise<ReactNode> {
  const streak = await readStreak(context().db, playerId, day);
  return (
    <>
      Streak: <strong>{counted(streak, "day")}</strong>.
    </>
  );
}

/** Reads how far a player has got with a day's set. */
async function readSet({ playerId, day }: Props): Promise<PlayedSet> {
  const started = await gamesOfDay(context().db, playerId, day);
  const games = started.map(({ id, outcome }) => ({ id, outcome }));
  const finished = games.filter(({ outcome }) => outcome !== null);
  const won = games.filter(({ outcome }) => outcome === "won");
  return { games, score: won.length, done: finished.length === GAMES_A_DAY };
}
