import type { Metadata } from "next";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Emblem } from "@/app/_features/emblems/emblem";
import { AlsoOpen, WaitingCards, waitingIn } from "@/app/_features/home/waiting";
import { Ways } from "@/app/_features/home/ways";
import { Welcome } from "@/app/_features/home/welcome";
import { FirstPlace } from "@/app/_features/scores/first-place";
import { StandingsTable } from "@/app/_features/scores/standings-table";
import { publicPage } from "@/app/_shell/public-pages";
import { Link } from "@/app/_ui/link";
import { linkTo } from "@/app/_ui/tags";
import { dayOf } from "@/lib/calendar";
import { leaderboardKey } from "@/lib/scores/leaderboards";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { readOverview } from "@/lib/server/home/overview";
import { readPage } from "@/lib/server/scores/leaderboard";

export const metadata: Metadata = publicPage("/");

/** The home page: whatever waits for the player, the classic game, the other ways to play, and the top players. */
export default async function HomePage(): Promise<ReactNode> {
  const t = await getTranslations();
  const player = await currentViewer();
  const isPupil = player?.kind === "pupil";
  const { db, now } = context();
  const [overview, top] = await Promise.all([
    readOverview(context(), player),
    readPage(db, leaderboardKey("classic", dayOf(now())), { size: 5 }),
  ]);
  const waiting = waitingIn(overview);
  return (
    <div className="mx-auto grid max-w-5xl grid-cols-1 gap-8">
      <div>
        <WaitingCards overview={overview} waiting={waiting} />
        <Welcome waiting={waiting} isVisitor={!player} />
      </div>
      <AlsoOpen overview={overview} waiting={waiting} />
      <Ways overview={overview} />
      <section className="grid grid-cols-1 gap-3">
        <h2 className="flex items-center gap-2">
          <Emblem theme="classic" />
          {t("home.page.leaderboardTitle")}
        </h2>
        <p className="text-muted">{t("scores.scoring.classic")}</p>
        <StandingsTable
          page={top}
          viewerId={player?.id}
          empty={<FirstPlace leaderboard="classic" isPupil={isPupil} />}
        />
        <Link href="/leaderboard" className="link justify-self-start py-2">
          {t("home.page.leaderboardLink")}
        </Link>
      </section>
      {!isPupil && (
        <p className="card py-4">{t.rich("home.page.forTeachers", { link: linkTo("/teach") })}</p>
      )}
    </div>
  );
}
