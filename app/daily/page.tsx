import type { Metadata } from "next";
import type { ReactNode } from "react";
import { z } from "zod";
import { counted, describeRules } from "@/app/_words/phrases";
import { retryLink } from "@/lib/practice/link";
import { addDays, dayOf, startOf, type Day } from "@/lib/ranking/calendar";
import { dailySet, GAMES_A_DAY } from "@/lib/ranking/daily";
import { countWins } from "@/lib/ranking/ranked-game";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { gamesOfDay, readStreak } from "@/lib/server/games/progress";
import { explain } from "@/app/_words/explain";
import { Notice } from "../_components/notice";
import { Panel } from "../_components/panel";
import { PlayButton } from "../_components/play-button";
import { readQuery, type QueryProps } from "../_components/query";
import { Countdown } from "./countdown";
import { Marks, ShareButton } from "./marks";

export const metadata: Metadata = { title: "Daily set" };

/** Today's rules, the player's progress through its five games, and yesterday's set. */
export default async function DailyPage(props: QueryProps): Promise<ReactNode> {
  const player = await currentViewer();
  const now = context().now();
  const today = dayOf(now);
  const query = await readQuery(props);
  const asked = z.iso.date().safeParse(query.day).data;
  const past = asked && asked < today ? asked : addDays(today, -1);
  const result = player && <PastResult playerId={player.id} day={past} />;
  return (
    <div className="page gap-4">
      <h1>Daily set</h1>
      <p className="text-muted">
        Five games, the same for everyone, with one attempt at each. The computer plays perfectly,
        but you choose who goes first.
      </p>
      {"changed" in query && <Notice>{explain({ refusal: "new-day" })}</Notice>}
      {asked === past && result}
      <Panel title={`Rules for ${today}`}>
        <p className="text-lg font-semibold">{describeRules(dailySet(today).rules, 1)}</p>
        {player ? (
          <Progress playerId={player.id} today={today} />
        ) : (
          <div className="flex">
            <PlayButton request={{ mode: "daily", day: today }} />
          </div>
        )}
      </Panel>
      <Countdown
        key={now.getTime()}
        serverNow={now.getTime()}
        nextAt={startOf(addDays(today, 1)).getTime()}
      />
      {asked !== past && result}
      <Yesterday day={addDays(today, -1)} />
    </div>
  );
}

/** The player's five marks, score and streak, and what they can do next. */
async function Progress({ playerId, today }: { playerId: number; today: Day }): Promise<ReactNode> {
  const { db } = context();
  const [games, streak] = await Promise.all([
    gamesOfDay(db, playerId, today),
    readStreak(db, playerId, today),
  ]);
  const finished = games.filter(({ outcome }) => outcome);
  const results = games.map(({ id, outcome }) => ({ id, outcome }));
  return (
    <>
      <Marks results={results} />
      <p>
        Score:{" "}
        <strong>
          {countWins(games)} of {GAMES_A_DAY}
        </strong>
        . Streak: <strong>{counted(streak, "day")}</strong>.
        {finished.length === GAMES_A_DAY && " That is all for today."}
      </p>
      <div className="flex flex-wrap items-start gap-2">
        {finished.length < GAMES_A_DAY && <PlayButton request={{ mode: "daily", day: today }} />}
        {finished.length > 0 && <ShareButton day={today} results={results} />}
        <a href="/leaderboard?board=today" className="button">
          Ranks
        </a>
      </div>
    </>
  );
}

/** The result of an earlier day, if the player played it: its last game may end after midnight. */
async function PastResult({ playerId, day }: { playerId: number; day: Day }): Promise<ReactNode> {
  const games = await gamesOfDay(context().db, playerId, day);
  if (games.length === 0) return null;
  return (
    <Panel title={`Your set of ${day}`} text={`Score: ${countWins(games)} of ${GAMES_A_DAY}.`}>
      <Marks results={games} />
      <div className="flex flex-wrap gap-2">
        <ShareButton day={day} results={games} />
      </div>
    </Panel>
  );
}

/** Yesterday's games, as practice. */
function Yesterday({ day }: { day: Day }): ReactNode {
  const { rules, starts } = dailySet(day);
  return (
    <Panel title="Practice yesterday's set" text={describeRules(rules, 1)}>
      <div className="flex flex-wrap gap-2">
        {starts.map((start) => (
          <a key={start} href={retryLink(rules, [start])} className="button small">
            From {start}
          </a>
        ))}
      </div>
    </Panel>
  );
}
