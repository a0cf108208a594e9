import type { ReactNode } from "react";
import { Name } from "@/app/_ui/name";
import type { StandingsPage, LeaderboardRow } from "@/lib/server/standings/leaderboard";

/** A page of a leaderboard, and who is looking at it. */
type Props = {
  page: StandingsPage;
  viewerId?: number;
  /** The viewer's own row, which is shown even if it is unlisted or belongs on another page. */
  own?: LeaderboardRow;
  /** The headings of the last two columns. */
  totals?: [string, string];
  /** A sentence that says how to get on the leaderboard, shown if it is empty. */
  howToEnter?: string;
};

/** A leaderboard's table. */
export function StandingsTable({
  page,
  viewerId,
  own,
  totals = ["Won", "Lost"],
  howToEnter,
}: Props): ReactNode {
  if (page.rows.length === 0 && !own) {
    return <p className="card text-center text-muted">Nobody is here yet. {howToEnter}</p>;
  }
  const [wonHeading, lostHeading] = totals;
  const shown = withUnlistedRow(page, own);
  const offPage = own && !shown.some((row) => row.playerId === own.playerId);
  return (
    <div className="card overflow-hidden p-0">
      <table className="w-full text-end text-sm tabular-nums sm:text-base [&_tr>*]:px-1.5 [&_tr>*]:py-2.5 sm:[&_tr>*]:px-4 [&_tr>:first-child]:ps-3 [&_tr>:last-child]:pe-3 sm:[&_tr>:last-child]:pe-5">
        <thead className="text-xs text-muted sm:text-sm">
          <tr>
            <th scope="col">Rank</th>
            <th scope="col" className="w-full text-start">
              Player
            </th>
            <th scope="col">Score</th>
            <th scope="col">{wonHeading}</th>
            <th scope="col">{lostHeading}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <Row key={row.playerId} row={row} own={row.playerId === viewerId} />
          ))}
        </tbody>
        {offPage && (
          <tfoot className="border-t-6 border-double border-line">
            <Row row={own} own />
          </tfoot>
        )}
      </table>
    </div>
  );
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

/** One player's row. The viewer's own is marked in words as well as colour. */
function Row({ row, own }: { row: LeaderboardRow; own: boolean }): ReactNode {
  return (
    <tr
      aria-current={own || undefined}
      className={`border-t border-line ${own ? "bg-player/10" : ""}`}
    >
      <td className="text-muted">{row.rank.toLocaleString("en")}</td>
      <td className="max-w-0 text-start font-semibold">
        <span className="flex flex-wrap items-center gap-x-1.5">
          <Name wrap>{row.name}</Name>
          {own && (
            <span className="shrink-0 text-xs text-player">
              {row.listed ? " (you)" : " (you, unlisted)"}
            </span>
          )}
        </span>
      </td>
      <td className="font-extrabold">{row.score}</td>
      <td>{row.won.toLocaleString("en")}</td>
      <td>{row.lost.toLocaleString("en")}</td>
    </tr>
  );
}
