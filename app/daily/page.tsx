import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { z } from "zod";
import { RulesLine } from "@/app/_board/rules-line";
import { DayResult, Marks, ShareButton } from "@/app/_modes/day";
import { PlayButton } from "@/app/_modes/play-button";
import { publicPage } from "@/app/_shell/public-pages";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import { Panel } from "@/app/_ui/panel";
import { explain } from "@/app/_words/explain";
import { counted, describeDay, describeRules } from "@/app/_words/phrases";
import { addDays, dayOf, startOf, type Day } from "@/lib/calendar";
import { learnLink, retryLink } from "@/lib/practice/link";
import { readQuery, type QueryProps } from "@/lib/query";
import { dailySet, GAMES_A_DAY } from "@/lib/ranking/daily";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { gamesOfDay, readDayComparison, readStreak } from "@/lib/server/games/days";
import { Countdown } from "./countdown";

/** Puts today's rules in the link's preview. */
export async function generateMetadata(): Promise<Metadata> {
  await connection();
  const rules = describeRules(dailySet(dayOf(context().now())).rules, 1);
  return publicPage("/daily", {
    title: "Daily set",
    description: `Five games, the same for everyone. Today: ${rules}`,
  });
}

/** Today's rules, the player's progress through its five games, and yesterday's set. */
export default async function DailyPage(props: QueryProps): Promise<ReactNode> {
  const player = await currentViewer();
  const now = context().now();
  const today = dayOf(now);
  const query = await readQuery(props);
  const asked = z.iso.date().safeParse(query.day).data;
  const past = asked && asked < today ? asked : addDays(today, -1);
  const result = player && <DayScore playerId={player.id} day={past} />;
  return (
    <div className="page gap-4">
      <h1>Daily set</h1>
      <p className="text-muted">
        Five games, the same for everyone, with one attempt at each. The computer plays perfectly,
        but you choose who goes first.
      </p>
      {"changed" in query && <Notice>{explain({ refusal: "new-day" })}</Notice>}
      {asked === past && result}
      <Panel title={`Rules for ${describeDay(today)}`}>
        <div>
          <RulesLine rules={dailySet(today).rules} className="text-lg font-semibold" />
          <Link href={learnLink(dailySet(today).rules, 40)} className="link inline-block py-2">
            Work it out
          </Link>
        </div>
        {player ? (
          <DayScore playerId={player.id} day={today} open />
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

/** The player's marks for a day, and what they can do next. A past day shows only if they played it. */
async function DayScore({
  playerId,
  day,
  open,
}: {
  playerId: number;
  day: Day;
  open?: boolean;
}): Promise<ReactNode> {
  const { db } = context();
  const games = (await gamesOfDay(db, playerId, day)).map(({ id, outcome }) => ({ id, outcome }));
  if (!open && games.length === 0) return null;
  const done = games.filter(({ outcome }) => outcome).length === GAMES_A_DAY;
  const score = games.filter(({ outcome }) => outcome === "won").length;
  const progress = (
    <div className="grid justify-items-center gap-4">
      <Marks games={games} />
      {done ? (
        <DayResult score={score} {...await readDayComparison(db, playerId, day)} />
      ) : (
        <p>
          Score:{" "}
          <strong>
            {score} of {GAMES_A_DAY}
          </strong>
          .
          {open && (
            <>
              {" "}
              Streak: <strong>{counted(await readStreak(db, playerId, day), "day")}</strong>.
            </>
          )}
        </p>
      )}
      <div className="flex flex-wrap items-start justify-center gap-2 text-center">
        {open && !done && <PlayButton request={{ mode: "daily", day }} />}
        {games[0]?.outcome && <ShareButton day={day} games={games} main={open && done} />}
        {open && (
          <Link href="/leaderboard?board=today" className="button">
            Ranks
          </Link>
        )}
      </div>
    </div>
  );
  return open ? progress : <Panel title={`Your set of ${describeDay(day)}`}>{progress}</Panel>;
}

/** Yesterday's games, as practice. */
function Yesterday({ day }: { day: Day }): ReactNode {
  const { rules, starts } = dailySet(day);
  return (
    <Panel title="Practice yesterday's set" text={describeRules(rules, 1)}>
      <div className="flex flex-wrap gap-2">
        {starts.map((start) => (
          <Link key={start} href={retryLink(rules, [start])} className="button small">
            From {start}
          </Link>
        ))}
      </div>
    </Panel>
  );
}
