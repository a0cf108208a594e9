import type { ReactNode } from "react";
import { Missed } from "@/app/_progress/missed";
import { Link } from "@/app/_ui/link";
import { LocalTime } from "@/app/_ui/local-time";
import { Name } from "@/app/_ui/name";
import { counted } from "@/app/_words/phrases";
import type { MemberReport } from "@/lib/server/classes/report";
import type { Teaching } from "@/lib/server/classes/views";
import { COLUMN_KEYS, COLUMNS, sortMembers, type ColumnKey, type Order } from "./columns";
import { ResultsLink } from "./results-link";
import { NO_CARD } from "./words";

/** The numbers that the class misses most, and a row for each pupil. */
export function PupilTable({
  classroom,
  members,
  missed,
  order,
}: Teaching & { order: Order }): ReactNode {
  const page = `/classes/${classroom.id}`;
  if (members.length === 0) {
    return (
      <div className="card grid justify-items-center gap-3 text-center">
        <p className="text-muted">
          Nobody has joined yet. Add your class list and print its cards, or show the code and let
          pupils join.
        </p>
        <Link href={`${page}/add`} className="button primary">
          Add pupils
        </Link>
      </div>
    );
  }
  return (
    <>
      {missed.length > 0 && (
        <section className="grid grid-cols-1 gap-3 *:justify-start">
          <h2>Numbers the class misses most</h2>
          <Missed puzzles={missed} />
        </section>
      )}
      <section className="grid grid-cols-1 gap-3 print:block print:space-y-2">
        <div className="flex flex-wrap items-center justify-between gap-3">
          <h2 id="pupils">{counted(members.length, "pupil")}</h2>
          <div className="flex flex-wrap gap-2">
            <Link href={`${page}/add`} className="button small">
              Add pupils
            </Link>
            <Link href={`${page}/cards`} className="button small">
              Print cards
            </Link>
            <ResultsLink classId={classroom.id} />
          </div>
        </div>
        <p className="text-sm text-muted">
          This table counts only play since each pupil joined, except for the highest ladder level
          passed. Games include duels, and the best sprint includes contests. Winning moves are out
          of their last 50 decisions, and guessing finds about half.
        </p>
        <div
          role="region"
          aria-labelledby="pupils"
          tabIndex={0}
          className="card relative overflow-x-auto p-0 print:overflow-visible print:rounded-none print:border-0"
        >
          <table className="pupil-table">
            <thead>
              <tr>
                {COLUMN_KEYS.map((key) => (
                  <Heading key={key} column={key} order={order} page={page} />
                ))}
              </tr>
            </thead>
            <tbody>
              {sortMembers(members, order).map((member) => (
                <Row key={member.id} member={member} page={page} />
              ))}
            </tbody>
          </table>
        </div>
        <WithoutCards members={members} />
      </section>
    </>
  );
}

/** Names the members who have no card, and says why. */
function WithoutCards({ members }: { members: MemberReport[] }): ReactNode {
  return (["guest", "account"] as const).map((kind) => {
    const ofKind = members.filter((member) => member.kind === kind);
    if (ofKind.length === 0) return null;
    return (
      <div key={kind} className="text-sm print:hidden">
        <p className="text-muted">{NO_CARD[kind]}</p>
        <ul className="flex flex-wrap gap-x-4 font-semibold">
          {ofKind.map(({ id, name }) => (
            <li key={id} className="max-w-full">
              <Name>{name}</Name>
            </li>
          ))}
        </ul>
      </div>
    );
  });
}

/** A column's heading. Pressing it sorts by that column, and pressing it again turns the order round. */
function Heading(props: { column: ColumnKey; order: Order; page: string }): ReactNode {
  const { column, order, page } = props;
  const isSorted = column === order.key;
  const direction = order.ascending ? "ascending" : "descending";
  const arrow = order.ascending ? "↑" : "↓";
  const reverse = isSorted && order.ascending ? "&order=down" : "";
  return (
    <th scope="col" aria-sort={isSorted ? direction : undefined}>
      <Link
        href={`${page}?sort=${column}${reverse}`}
        scroll={false}
        className={`inline-block py-3 hover:underline ${isSorted ? "" : "text-muted"}`}
      >
        {COLUMNS[column].label}{" "}
        <span aria-hidden className="print:hidden">
          {isSorted ? arrow : "↕"}
        </span>
      </Link>
    </th>
  );
}

/** One pupil's name, which leads to their own page, and their figures in the order of the columns. */
function Row({ member, page }: { member: MemberReport; page: string }): ReactNode {
  const { share, today, lastPlayed } = member;
  return (
    <tr>
      <th scope="row">
        <Link href={`${page}/pupils/${member.id}`} className="link block py-3 *:underline">
          <Name>{member.name}</Name>
        </Link>
      </th>
      <Cell
        figure={share === null ? null : `${share}%`}
        note={`of ${counted(member.decisions, "decision")}`}
      />
      <Cell figure={member.games} />
      <Cell figure={member.levelsPassed} />
      <Cell
        figure={today && `${today.won} won`}
        note={today && `of ${today.won + today.lost} played`}
      />
      <Cell figure={member.bestSprint} />
      <Cell
        figure={lastPlayed && <LocalTime moment={lastPlayed} />}
        note={lastPlayed && <LocalTime moment={lastPlayed} part="time" />}
      />
    </tr>
  );
}

/** One figure with a few words under it, or a dash where there is no figure. */
function Cell({ figure, note }: { figure: ReactNode; note?: ReactNode }): ReactNode {
  if (figure === null) return <td>–</td>;
  return (
    <td>
      {figure} {note && <small>{note}</small>}
    </td>
  );
}
