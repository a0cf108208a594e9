import type { Metadata } from "next";
import { connection } from "next/server";
import type { ReactNode } from "react";
import { publicPage } from "@/app/_shell/public-pages";
import { Notice } from "@/app/_ui/notice";
import { describeRules } from "@/app/_words/phrases";
import { dayOf } from "@/lib/calendar";
import { readQuery, type QueryProps } from "@/lib/query";
import { dailySet } from "@/lib/ranking/daily";
import { parseAskedDay, type DayProblem } from "@/lib/ranking/past-day";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { readDays } from "@/lib/server/games/days";
import { Calendar } from "./calendar";
import { PastSet, TodaysSet } from "./sets";

const PROBLEMS: Record<DayProblem, string> = {
  "not-a-date":
    "That link's day is not a date. Write the year, the month and the day, as in 2026-12-01. This is today instead.",
  future: "That day hasn't come yet, so it has no set. This is today instead.",
  "too-early": "There are no sets before 1970. This is today instead.",
};

/** Puts today's rules in the link's preview. */
export async function generateMetadata(): Promise<Metadata> {
  await connection();
  const rules = describeRules(dailySet(dayOf(context().now())).rules, 1);
  return publicPage("/daily", {
    title: "Daily set",
    description: `Five games, the same for everyone. Today: ${rules}`,
  });
}

/** Today's set or an earlier day's, and a calendar of the player's results. */
export default async function DailyPage(props: QueryProps): Promise<ReactNode> {
  const player = await currentViewer();
  const { db, now } = context();
  const today = dayOf(now());
  const asked = parseAskedDay((await readQuery(props)).day, today);
  const day = "day" in asked ? asked.day : today;
  const results = player ? await readDays(db, player.id, today) : {};
  return (
    <div className="page gap-4 short:gap-2 short:pt-2">
      <h1 className="short:text-2xl">Daily set</h1>
      {"problem" in asked && <Notice>{PROBLEMS[asked.problem]}</Notice>}
      {day === today ? (
        <TodaysSet playerId={player?.id} day={day} />
      ) : (
        <PastSet playerId={player?.id} day={day} />
      )}
      <p className="text-muted">
        Five games, the same for everyone, with one attempt at each. The computer plays perfectly,
        but you choose who goes first.
      </p>
      <Calendar shown={day} today={today} results={results} />
    </div>
  );
}
