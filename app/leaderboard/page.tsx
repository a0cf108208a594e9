import type { Metadata } from "next";
import type { ReactNode } from "react";
import { dayOf } from "@/lib/ranking/calendar";
import { leaderboardKey, LEADERBOARDS, type Leaderboard } from "@/lib/ranking/modes";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { formatCursor, parseCursor } from "@/lib/ranking/cursor";
import { readOwnRow, readPage, type Page } from "@/lib/server/standings/leaderboard";
import { GuestOffer } from "../_components/guest-offer";
import { LEADERBOARD_VIEWS } from "../_components/modes/views";
import { PageLinks } from "../_components/page-links";
import { readQuery, type QueryProps } from "../_components/query";
import { StandingsTable } from "../_components/standings-table";

export const metadata: Metadata = { title: "Leaderboard" };

/** One page of one leaderboard. */
export default async function LeaderboardPage(props: QueryProps): Promise<ReactNode> {
  const query = await readQuery(props);
  const tab =
    LEADERBOARDS.find((name) => name === String(query.board).trim().toLowerCase()) ?? "classic";
  const player = await currentViewer();
  const { db, now } = context();
  const key = leaderboardKey(tab, dayOf(now()));
  const [page, own] = await Promise.all([
    readPage(db, key, { after: parseCursor(query.after), before: parseCursor(query.before) }),
    player ? readOwnRow(db, key, player.id) : undefined,
  ]);
  return (
    <div className="page gap-4">
      <h1>Leaderboard</h1>
      <Tabs current={tab} />
      <p className="text-muted">Your score is {LEADERBOARD_VIEWS[tab].scoring}.</p>
      <GuestOffer />
      <StandingsTable page={page} viewerId={player?.id} own={own} />
      <Pager tab={tab} page={page} />
    </div>
  );
}

/** A link to each leaderboard. */
function Tabs({ current }: { current: Leaderboard }): ReactNode {
  return (
    <nav
      aria-label="Leaderboards"
      className="grid auto-cols-fr grid-flow-col rounded-full border border-line bg-card p-1 text-center text-sm font-bold sm:text-base"
    >
      {LEADERBOARDS.map((tab) => (
        <a
          key={tab}
          href={`/leaderboard?board=${tab}`}
          aria-current={tab === current ? "page" : undefined}
          className="rounded-full py-2 aria-[current]:bg-ink aria-[current]:text-paper"
        >
          {LEADERBOARD_VIEWS[tab].label}
        </a>
      ))}
    </nav>
  );
}

/** Links to the neighbouring pages. */
function Pager({ tab, page: { previous, next } }: { tab: Leaderboard; page: Page }): ReactNode {
  const top = `/leaderboard?board=${tab}`;
  const earlier = previous && { Top: top, Previous: `${top}&before=${formatCursor(previous)}` };
  return (
    <PageLinks previous={earlier} next={next && { Next: `${top}&after=${formatCursor(next)}` }} />
  );
}
