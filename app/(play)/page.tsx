import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Waiting } from "@/app/_features/home/waiting";
import { Welcome } from "@/app/_features/home/welcome";
import { WelcomeBack } from "@/app/_features/home/welcome-back";
import { chosenLeaderboard, LeaderboardTabs } from "@/app/_features/scores/leaderboard-tabs";
import { totalsOf } from "@/app/_features/scores/ranking-table";
import { StandingsTable } from "@/app/_features/scores/standings-table";
import { publicPage } from "@/app/_shell/public-pages";
import { Link } from "@/app/_ui/link";
import { linkTo } from "@/app/_ui/tags";
import { dayOf } from "@/lib/calendar";
import { readQuery, type QueryProps } from "@/lib/query";
import { leaderboardKey } from "@/lib/scores/leaderboards";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { readOverview } from "@/lib/server/home/overview";
import { readPage } from "@/lib/server/scores/leaderboard";

export const metadata: Metadata = publicPage("/");

/** The home page: how to play or, for a returning player, what to do next; then the leaderboard. */
export default async function HomePage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const player = await currentViewer();
  const leaderboard = chosenLeaderboard(await readQuery(props));
  const { db, now } = context();
  const [overview, top] = await Promise.all([
    readOverview(context(), player),
    readPage(db, leaderboardKey(leaderboard, dayOf(now())), { size: 5 }),
  ]);
  return (
    <div className="mx-auto grid max-w-5xl grid-cols-1 gap-8">
      {player ? <WelcomeBack overview={overview} /> : <Welcome />}
      <Waiting overview={overview} />
      <section className="grid grid-cols-1 gap-3">
        <h2>{t("home.page.leaderboardTitle")}</h2>
        <LeaderboardTabs page="/" current={leaderboard} />
        <StandingsTable
          page={top}
          totals={totalsOf(leaderboard)}
          howToEnter={player?.kind === "pupil" ? undefined : t(`scores.howToEnter.${leaderboard}`)}
          viewerId={player?.id}
        />
        <Link href={`/leaderboard?board=${leaderboard}`} className="link justify-self-start py-2">
          {t("home.page.leaderboardLink")}
        </Link>
      </section>
      {player?.kind !== "pupil" && (
        <p className="card py-4">{t.rich("home.page.forTeachers", { link: linkTo("/teach") })}</p>
      )}
    </div>
  );
}
