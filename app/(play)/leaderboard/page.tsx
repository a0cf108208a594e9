import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { GuestOffer } from "@/app/_features/account/guest-offer";
import { EmblemHeading } from "@/app/_features/emblems/emblem";
import { FirstPlace, THEMES } from "@/app/_features/scores/first-place";
import { chosenLeaderboard, LeaderboardTabs } from "@/app/_features/scores/leaderboard-tabs";
import { linksBack, linksOn } from "@/app/_features/scores/page-links";
import { totalsOf } from "@/app/_features/scores/ranking-table";
import { StandingsTable } from "@/app/_features/scores/standings-table";
import { listed, type PageMetadata } from "@/app/_shell/metadata";
import { Figure } from "@/app/_ui/figure";
import { Pager } from "@/app/_ui/pager";
import { linkTo } from "@/app/_ui/tags";
import { dayOf } from "@/lib/calendar";
import { readQuery, type QueryProps } from "@/lib/query";
import { parseCursor } from "@/lib/scores/cursor";
import { leaderboardKey } from "@/lib/scores/leaderboards";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { readOwnRow, readPage } from "@/lib/server/scores/leaderboard";

export const generateMetadata: PageMetadata = listed(
  "/leaderboard",
  "shell.places.leaderboard",
  "scores.page.description",
);

/** One page of one leaderboard. */
export default async function LeaderboardPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const query = await readQuery(props);
  const tab = chosenLeaderboard(query);
  const player = await currentViewer();
  const isPupil = player?.kind === "pupil";
  const { db, now } = context();
  const key = leaderboardKey(tab, dayOf(now()));
  const request = { after: parseCursor(query.after), before: parseCursor(query.before) };
  const [page, own] = await Promise.all([
    readPage(db, key, request),
    player && !isPupil ? readOwnRow(db, key, player.id) : undefined,
  ]);
  return (
    <div data-theme={THEMES[tab]} className="page gap-4">
      <EmblemHeading theme={THEMES[tab]} text={t("shell.places.leaderboard")} />
      <LeaderboardTabs page="/leaderboard" current={tab} />
      <p className="text-muted">{t(`scores.scoring.${tab}`)}</p>
      {isPupil && (
        <p className="card py-3">
          {t.rich("scores.page.pupilsUnlisted", {
            link: linkTo(`/classes/${player.pupilOf}?board=${tab}`),
          })}
        </p>
      )}
      {own && (
        <section
          aria-label={t("scores.page.own.title")}
          className="card flex flex-wrap gap-x-10 gap-y-1 border-player py-3"
        >
          <Figure
            label={own.listed ? t("scores.page.own.rank") : t("scores.page.own.guestRank")}
            value={own.rank}
          />
          <Figure label={t("scores.page.own.score")} value={own.score} />
          <GuestOffer />
        </section>
      )}
      <StandingsTable
        page={page}
        viewerId={player?.id}
        own={own}
        totals={totalsOf(tab)}
        empty={<FirstPlace leaderboard={tab} isPupil={isPupil} />}
      />
      <Pager previous={linksBack(t, tab, page)} next={linksOn(t, tab, page)} />
    </div>
  );
}
