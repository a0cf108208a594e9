import type { Metadata } from "next";
import type { ReactNode } from "react";
import { GuestOffer } from "@/app/_account/guest-offer";
import { publicPage } from "@/app/_shell/public-pages";
import { chosenLeaderboard, LeaderboardTabs } from "@/app/_standings/leaderboard-tabs";
import { StandingsTable } from "@/app/_standings/standings-table";
import { LEADERBOARD_VIEWS } from "@/app/_standings/views";
import { Figure } from "@/app/_ui/figure";
import { Link } from "@/app/_ui/link";
import { Pager, type PageLink } from "@/app/_ui/pager";
import { dayOf } from "@/lib/calendar";
import { readQuery, type QueryProps } from "@/lib/query";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { readOwnRow, readPage, type StandingsPage } from "@/lib/server/standings/leaderboard";
import { formatCursor, parseCursor } from "@/lib/standings/cursor";
import { leaderboardKey, type Leaderboard } from "@/lib/standings/leaderboards";

export const metadata: Metadata = publicPage("/leaderboard", {
  title: "Leaderboard",
  description: "The best players of MARK.",
});

/** One page of one leaderboard. */
export default async function LeaderboardPage(props: QueryProps): Promise<ReactNode> {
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
    <div className="page gap-4">
      <h1>Leaderboard</h1>
      <LeaderboardTabs page="/leaderboard" current={tab} />
      <p className="text-muted">Your score is {LEADERBOARD_VIEWS[tab].scoring}.</p>
      {isPupil && (
        <p className="card py-3">
          Pupils are on no public leaderboard.{" "}
          <Link href={`/classes/${player.pupilOf}?board=${tab}`} className="link">
            See your place in your class
          </Link>
          .
        </p>
      )}
      {own && (
        <section
          aria-label="Your place"
          className="card flex flex-wrap gap-x-10 gap-y-1 border-player py-3"
        >
          <Figure label={own.listed ? "Your rank" : "You would rank"} value={own.rank} />
          <Figure label="Your score" value={own.score} />
          <GuestOffer />
        </section>
      )}
      <StandingsTable
        page={page}
        viewerId={player?.id}
        own={own}
        totals={LEADERBOARD_VIEWS[tab].totals}
        howToEnter={isPupil ? undefined : LEADERBOARD_VIEWS[tab].howToEnter}
      />
      <Pager previous={linksBack(tab, page)} next={linksOn(tab, page)} />
    </div>
  );
}

/** Links to the top of a leaderboard and to the page before this one, if there is one. */
function linksBack(tab: Leaderboard, { previous }: StandingsPage): PageLink[] {
  if (!previous) return [];
  const top = `/leaderboard?board=${tab}`;
  return [
    { text: "Top", href: top },
    { text: "Previous", href: `${top}&before=${formatCursor(previous)}` },
  ];
}

/** Links to the page after this one, if there is one. */
function linksOn(tab: Leaderboard, { next }: StandingsPage): PageLink[] {
  if (!next) return [];
  return [{ text: "Next", href: `/leaderboard?board=${tab}&after=${formatCursor(next)}` }];
}
