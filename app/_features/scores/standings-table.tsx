import type { ReactNode } from "react";
import type { LeaderboardRow, StandingsPage } from "@/lib/server/scores/leaderboard";
import { RankingTable, type TotalsKind } from "./ranking-table";

/** A page of a leaderboard, and who is looking at it. */
type Props = {
  page: StandingsPage;
  viewerId?: number;
  /** The viewer's own row, which is shown even if it is unlisted or belongs on another page. */
  own?: LeaderboardRow;
  totals?: TotalsKind;
  /** What to show if nobody is on it. */
  empty: ReactNode;
};

/** A page of a public leaderboard. */
export function StandingsTable({ page, viewerId, own, totals, empty }: Props): ReactNode {
  if (page.rows.length === 0 && !own) return empty;
  const shown = withUnlistedRow(page, own);
  const lines = shown.map((row) => ({ ...row, isOwn: row.playerId === viewerId }));
  const isOffPage = own && !shown.some((row) => row.playerId === own.playerId);
  const apart = isOffPage ? { ...own, isOwn: true } : undefined;
  return <RankingTable lines={lines} apart={apart} totals={totals} />;
}

/** Gives a page's rows, with the viewer's unlisted row among them if it falls on this page. */
function withUnlistedRow(page: StandingsPage, own?: LeaderboardRow): LeaderboardRow[] {
  const { rows, previous, next } = page;
  if (!own || own.listed) return rows;
  const first = rows[0];
  const last = rows.at(-1);
  const onEarlierPage = previous && first && !isAbove(first, own);
  const onLaterPage = next && last && !isAbove(own, last);
  if (onEarlierPage || onLaterPage) return rows;
  return [...rows, own].sort((one, other) => (isAbove(one, other) ? -1 : 1));
}

/** Says whether one row comes before another: by the higher score, and then by the lower id. */
function isAbove(one: LeaderboardRow, other: LeaderboardRow): boolean {
  if (one.score !== other.score) return one.score > other.score;
  return one.playerId < other.playerId;
}
