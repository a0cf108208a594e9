import type { Metadata } from "next";
import type { ReactNode } from "react";
import { dayOf } from "@/lib/ranking/calendar";
import { boardKey, TABS, type Tab } from "@/lib/ranking/modes";
import { currentPlayer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import {
  formatCursor,
  parseCursor,
  readOwnRow,
  readPage,
  type Page,
} from "@/lib/server/standings/leaderboard";
import type { QueryProps } from "../_components/query";
import { StandingsTable } from "../_components/standings-table";

/** The page's title. */
export const metadata: Metadata = { title: "Leaderboard" };

const BOARDS: Record<Tab, { label: string; score: string }> = {
  classic: {
    label: "Classic",
    score: "Your score is the most wins in any 50 classic games in a row, so it never falls.",
  },
  ladder: {
    label: "Ladder",
    score: "Your score is the number of ladder levels that you have passed.",
  },
  today: {
    label: "Today",
    score: "Your score is your wins in today's set of five; the day is the UTC date.",
  },
  week: {
    label: "Week",
    score: "Your score is the sum of your daily scores from Monday to Sunday.",
  },
};

/** One page of one leaderboard. */
export default async function LeaderboardPage({ searchParams }: QueryProps): Promise<ReactNode> {
  const query = await searchParams;
  const tab = TABS.find((name) => name === String(query.board).trim().toLowerCase()) ?? "classic";
  const player = await currentPlayer();
  const { db, now } = context();
  const board = boardKey(tab, dayOf(now()));
  const [page, own] = await Promise.all([
    readPage(db, board, { after: parseCursor(query.after), before: parseCursor(query.before) }),
    player ? readOwnRow(db, board, player.id) : undefined,
  ]);
  return (
    <div className="page gap-4">
      <h1>Leaderboard</h1>
      <Tabs current={tab} />
      <p className="text-muted">{BOARDS[tab].score}</p>
      <StandingsTable rows={page.rows} viewerId={player?.id} own={own} />
      <Pager tab={tab} page={page} />
    </div>
  );
}

/** A link to each leaderboard. */
function Tabs({ current }: { current: Tab }): ReactNode {
  return (
    <nav
      aria-label="Boards"
      className="grid grid-cols-4 rounded-full border border-line bg-card p-1 text-center text-sm font-bold sm:text-base"
    >
      {TABS.map((tab) => (
        <a
          key={tab}
          href={`/leaderboard?board=${tab}`}
          aria-current={tab === current ? "page" : undefined}
          className="rounded-full py-2 aria-[current]:bg-ink aria-[current]:text-paper"
        >
          {BOARDS[tab].label}
        </a>
      ))}
    </nav>
  );
}

/** Links to the neighbouring pages. */
function Pager({ tab, page: { previous, next } }: { tab: Tab; page: Page }): ReactNode {
  const top = `/leaderboard?board=${tab}`;
  return (
    <nav aria-label="Pages" className="flex gap-2">
      {previous && (
        <a href={top} className="button small">
          Top
        </a>
      )}
      {previous && (
        <a href={`${top}&before=${formatCursor(previous)}`} className="button small">
          Previous
        </a>
      )}
      {next && (
        <a href={`${top}&after=${formatCursor(next)}`} className="button small ml-auto">
          Next
        </a>
      )}
    </nav>
  );
}
