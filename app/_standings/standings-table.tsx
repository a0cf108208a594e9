import type { ReactNode } from "react";
import { Name } from "@/app/_ui/name";
import type { StandingsPage, LeaderboardRow } from "@/lib/server/standings/leaderboard";

/** A page, who is looking, and that player's own row in case it is off the page or unlisted. */
type Props = {
  page: StandingsPage;
  viewerId?: number;
  own?: LeaderboardRow;
  totals?: [string, string];
};

/** A leaderboard's table. */
export function StandingsTable({
  page: { rows, previous, next },
  viewerId,
  own,
  totals = ["Won", "Lost"],
}: Props): ReactNode {
  if (rows.length === 0 && !own) {
    return (
      <p className="card text-center text-muted">
        Nobody is here yet. An account and one finished game put you on the leaderboard.
      </p>
    );
  }
  const shown =
    own &&
    !own.listed &&
    (!previous || isAbove(rows[0], own)) &&
    (!next || isAbove(own, rows.at(-1)))
      ? [...rows, own].sort((a, b) => (isAbove(a, b) ? -1 : 1))
      : rows;
  const offPage = own && !shown.some((row) => row.playerId === own.playerId);
  return (
    <div className="card overflow-hidden p-0">
      <table className="w-full text-right text-sm tabular-nums sm:text-base [&_tr>*]:px-1.5 [&_tr>*]:py-2.5 sm:[&_tr>*]:px-4 [&_tr>:first-child]:pl-3 [&_tr>:last-child]:pr-3 sm:[&_tr>:last-child]:pr-5">
        <thead className="text-xs text-muted sm:text-sm">
          <tr>
            <th scope="col">Rank</th>
            <th scope="col" className="w-full text-left">
              Player
            </th>
            <th scope="col">Score</th>
            <th scope="col">{totals[0]}</th>
            <th scope="col">{totals[1]}</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <Line key={row.playerId} row={row} own={row.playerId === viewerId} />
          ))}
        </tbody>
        {offPage && (
          <tfoot className="border-t-6 border-double border-line">
            <Line row={own} own />
          </tfoot>
        )}
      </table>
    </div>
  );
}

/** Says whether one row comes before another. */
function isAbove(one?: LeaderboardRow, other?: LeaderboardRow): boolean {
  return !one || !other || (one.score - other.score || other.playerId - one.playerId) > 0;
}

/** One player's row. The viewer's own is marked in words as well as colour. */
function Line({ row, own }: { row: LeaderboardRow; own: boolean }): ReactNode {
  return (
    <tr
      aria-current={own || undefined}
      className={`border-t border-line ${own ? "bg-player/10" : ""}`}
    >
      <td className="text-muted">{row.rank.toLocaleString("en")}</td>
      <td className="max-w-0 text-left font-semibold">
        <span className="flex flex-wrap items-center gap-x-1.5">
          <Name>{row.name}</Name>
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
