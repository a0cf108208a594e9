import type { Metadata } from "next";
import { connection } from "next/server";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { describeRules } from "@/app/_features/board/words/phrases";
import { EmblemHeading } from "@/app/_features/emblems/emblem";
import { Calendar } from "@/app/_features/ranked/daily-calendar";
import { PastSet, TodaysSet } from "@/app/_features/ranked/daily-sets";
import { publicPage } from "@/app/_shell/public-pages";
import { Notice } from "@/app/_ui/notice";
import { getWords } from "@/app/_ui/words/get-words";
import { dayOf } from "@/lib/calendar";
import { itemAt } from "@/lib/lists";
import { dailySet } from "@/lib/modes/daily";
import { parseAskedDay } from "@/lib/modes/past-day";
import { readQuery, type QueryProps } from "@/lib/query";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { readDays } from "@/lib/server/ranked/days";

/** Puts today's rules in the link's preview. */
export async function generateMetadata(): Promise<Metadata> {
  const words = await getWords();
  const { t } = words;
  await connection();
  const rules = describeRules(words, itemAt(dailySet(dayOf(context().now())), 0).rules, 1);
  return publicPage("/daily", {
    title: t("shell.places.daily"),
    description: t("ranked.daily.description", { rules }),
  });
}

/** Today's set or an earlier day's, and a calendar of the player's results. */
export default async function DailyPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const player = await currentViewer();
  const { db, now } = context();
  const today = dayOf(now());
  const asked = parseAskedDay((await readQuery(props)).day, today);
  const day = "day" in asked ? asked.day : today;
  const results = player ? await readDays(db, player.id, today) : {};
  return (
    <div data-theme="daily" className="page gap-4 short:gap-2 short:pt-2">
      <EmblemHeading theme="daily" text={t("shell.places.daily")} />
      {"problem" in asked && <Notice>{t(`ranked.daily.problems.${asked.problem}`)}</Notice>}
      {day === today ? (
        <TodaysSet playerId={player?.id} day={day} />
      ) : (
        <PastSet playerId={player?.id} day={day} />
      )}
      <p className="text-muted">{t("ranked.daily.intro")}</p>
      <Calendar shown={day} today={today} results={results} />
    </div>
  );
}
