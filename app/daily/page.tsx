import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { z } from "zod";
import { RulesLine } from "@/app/_board/rules-line";
import { PlayButton } from "@/app/_modes/play-button";
import { publicPage } from "@/app/_shell/public-pages";
import { Link } from "@/app/_ui/link";
import { Panel } from "@/app/_ui/panel";
import { describeDay, describeRules } from "@/app/_words/phrases";
import { addDays, dayOf, startOf, type Day } from "@/lib/calendar";
import { learnLink, retryLink } from "@/lib/practice/link";
import { readQuery, type QueryProps } from "@/lib/query";
import { dailySet } from "@/lib/ranking/daily";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { Countdown } from "./countdown";
import { PastDay, Today } from "./day-score";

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
  const pastResult = player && <PastDay playerId={player.id} day={past} />;
  const { rules } = dailySet(today);
  return (
    <div className="page gap-4">
      <h1>Daily set</h1>
      <p className="text-muted">
        Five games, the same for everyone, with one attempt at each. The computer plays perfectly,
        but you choose who goes first.
      </p>
      {asked === past && pastResult}
      <Panel title={`Rules for ${describeDay(today)}`}>
        <div>
          <RulesLine rules={rules} className="text-lg font-semibold" />
          <Link href={learnLink(rules, 40)} className="link inline-block py-2">
            Work it out
          </Link>
        </div>
        {player ? (
          <Today playerId={player.id} day={today} />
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
      {asked !== past && pastResult}
      <Yesterday day={addDays(today, -1)} />
    </div>
  );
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
