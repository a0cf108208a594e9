import type { ReactNode } from "react";
import { Missed } from "@/app/_progress/missed";
import { Link } from "@/app/_ui/link";
import { Name } from "@/app/_ui/name";
import { counted } from "@/app/_words/phrases";
import type { Query } from "@/lib/query";
import { readReport, type PupilReport } from "@/lib/server/classes/report";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";
import { COLUMNS, sortPupils, type Column, type Figure } from "./columns";

/** A column's name in `?sort=`. */
type ColumnKey = keyof typeof COLUMNS;

/** The column that the table is sorted by, and which way. */
type Order = { key: ColumnKey; ascending: boolean };

const KEYS = Object.keys(COLUMNS) as ColumnKey[];

/** The numbers that the class misses most, and a row for each pupil. */
export async function PupilTable(props: {
  teacher: TeacherRights;
  query: Query;
}): Promise<ReactNode> {
  const { teacher, query } = props;
  const { pupils, missed } = await readReport(context(), teacher);
  if (pupils.length === 0) {
    return (
      <p className="card text-center text-muted">
        Nobody has joined yet. Pupils appear here as they do.
      </p>
    );
  }
  const page = `/classes/${teacher.classId}`;
  const order = orderIn(query);
  return (
    <>
      {missed.length > 0 && (
        <section className="grid grid-cols-1 gap-3 *:justify-start">
          <h2>Numbers the class misses most</h2>
          <Missed puzzles={missed} />
        </section>
      )}
      <section className="grid grid-cols-1 gap-3">
        <div className="flex flex-wrap items-center justify-between gap-3">
          <h2 id="pupils">{counted(pupils.length, "pupil")}</h2>
          <a href={`${page}/results`} className="button small">
            Download results
          </a>
        </div>
        <div
          role="region"
          aria-labelledby="pupils"
          tabIndex={0}
          className="card relative overflow-x-auto p-0"
        >
          <table className="w-full text-end text-sm tabular-nums [&_tr>*]:px-3 [&_tr>:first-child]:sticky [&_tr>:first-child]:start-0 [&_tr>:first-child]:bg-card [&_tr>:first-child]:ps-5 [&_tr>:first-child]:text-start">
            <thead>
              <tr>
                {KEYS.map((key) => (
                  <Heading key={key} column={key} order={order} page={page} />
                ))}
              </tr>
            </thead>
            <tbody>
              {sortPupils(pupils, COLUMNS[order.key], order.ascending).map((pupil) => (
                <PupilRow key={pupil.id} pupil={pupil} page={page} />
              ))}
            </tbody>
          </table>
        </div>
        <p className="text-sm text-muted">
          All but the ladder level, which is the highest passed, counts only play since each pupil
          joined. Winning moves are out of their last 50 decisions, and guessing finds about half.
          Games include their latest 20 duels.
        </p>
      </section>
    </>
  );
}

/** Reads how the address asks for the table to be sorted. */
function orderIn(query: Query): Order {
  const key = KEYS.find((candidate) => candidate === query.sort) ?? "name";
  return { key, ascending: query.order !== "down" };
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
        className={`inline-block py-3 whitespace-nowrap hover:underline ${isSorted ? "" : "text-muted"}`}
      >
        {COLUMNS[column].label} <span aria-hidden>{isSorted ? arrow : "↕"}</span>
      </Link>
    </th>
  );
}

/** One pupil's name, which leads to their own page, and their figures. */
function PupilRow({ pupil, page }: { pupil: PupilReport; page: string }): ReactNode {
  return (
    <tr className="border-t border-line">
      <th scope="row">
        <Link
          href={`${page}/pupils/${pupil.id}`}
          className="link block max-w-[30vw] py-3 *:underline"
        >
          <Name>{pupil.name}</Name>
        </Link>
      </th>
      {KEYS.filter((key) => key !== "name").map((key) => (
        <Cell key={key} column={COLUMNS[key]} pupil={pupil} />
      ))}
    </tr>
  );
}

/** One figure about one pupil. */
function Cell({ column, pupil }: { column: Column; pupil: PupilReport }): ReactNode {
  const plain: Figure = { figure: column.value(pupil) ?? "–" };
  const { figure, note } = column.shown?.(pupil) ?? plain;
  return (
    <td className="whitespace-nowrap">
      <span className="font-semibold">{figure}</span>{" "}
      {note && <span className="block text-xs text-muted">{note}</span>}
    </td>
  );
}
