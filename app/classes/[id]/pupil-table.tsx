import type { ReactNode } from "react";
import { Missed } from "@/app/_progress/missed";
import { Link } from "@/app/_ui/link";
import { Name } from "@/app/_ui/name";
import { counted } from "@/app/_words/phrases";
import { readReport, type PupilReport } from "@/lib/server/classes/report";
import { context } from "@/lib/server/context";
import { COLUMNS, sortPupils, type Column } from "./columns";
import type { SectionProps } from "./scores";

/** The numbers that the class misses most, and a row for each pupil. */
export async function PupilTable({ access, query }: SectionProps): Promise<ReactNode> {
  const { pupils, missed } = await readReport(context(), access.id);
  if (pupils.length === 0) {
    return (
      <p className="card text-center text-muted">
        Nobody has joined yet. Pupils appear here as they do.
      </p>
    );
  }
  const sort = Object.keys(COLUMNS).find((key) => key === query.sort) ?? "name";
  const [ascending, page] = [query.order !== "down", `/classes/${access.id}`];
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
          <table className="w-full text-right text-sm tabular-nums [&_tr>*]:px-3 [&_tr>:first-child]:sticky [&_tr>:first-child]:left-0 [&_tr>:first-child]:bg-card [&_tr>:first-child]:pl-5 [&_tr>:first-child]:text-left">
            <thead>
              <tr>
                {Object.entries(COLUMNS).map(([key, { label }]) => (
                  <th
                    key={key}
                    scope="col"
                    aria-sort={key === sort ? (ascending ? "ascending" : "descending") : undefined}
                  >
                    <Link
                      href={`${page}?sort=${key}${key === sort && ascending ? "&order=down" : ""}`}
                      scroll={false}
                      className={`inline-block py-3 whitespace-nowrap hover:underline ${key === sort ? "" : "text-muted"}`}
                    >
                      {label}{" "}
                      <span aria-hidden>{key === sort ? (ascending ? "↑" : "↓") : "↕"}</span>
                    </Link>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {sortPupils(pupils, COLUMNS[sort]!, ascending).map((pupil) => (
                <tr key={pupil.id} className="border-t border-line">
                  <th scope="row">
                    <Link
                      href={`${page}/pupils/${pupil.id}`}
                      className="link block max-w-[30vw] py-3 *:underline"
                    >
                      <Name>{pupil.name}</Name>
                    </Link>
                  </th>
                  {Object.values(COLUMNS)
                    .slice(1)
                    .map((column) => (
                      <Cell key={column.label} column={column} pupil={pupil} />
                    ))}
                </tr>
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

/** One figure about one pupil. */
function Cell({
  column: { value, shown },
  pupil,
}: {
  column: Column;
  pupil: PupilReport;
}): ReactNode {
  const plain = value(pupil) ?? null;
  const [figure, note] = (plain !== null && shown?.(pupil)) || [plain ?? "–"];
  return (
    <td className="whitespace-nowrap">
      <span className="font-semibold">{figure}</span>{" "}
      {note && <span className="block text-xs text-muted">{note}</span>}
    </td>
  );
}
