import { useFormatter, useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Missed } from "@/app/_features/progress/missed";
import { Link } from "@/app/_ui/link";
import { LocalTime } from "@/app/_ui/local-time";
import { Name } from "@/app/_ui/name";
import type { MemberReport } from "@/lib/server/classes/report";
import type { Teaching } from "@/lib/server/classes/views";
import { ResultsLink } from "../results/results-link";
import { useOtherChoices } from "../use-choices";
import { COLUMN_KEYS, sortMembers, type ColumnKey, type Order } from "./columns";

/** The numbers that the class misses most, and a row for each pupil. */
export function PupilTable({
  classroom,
  members,
  missed,
  order,
}: Teaching & { order: Order }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const page = `/classes/${classroom.id}`;
  if (members.length === 0) return <NoPupils classId={classroom.id} />;
  return (
    <>
      {missed.length > 0 && (
        <section className="grid grid-cols-1 gap-3 *:justify-start">
          <h2>{t("classes.pupilTable.missedTitle")}</h2>
          <Missed puzzles={missed} />
        </section>
      )}
      <section className="grid grid-cols-1 gap-3 print:block print:space-y-2">
        <div className="flex flex-wrap items-center justify-between gap-3">
          <h2 id="pupils">{t("classes.counts.pupils", { pupils: members.length })}</h2>
          <div className="flex flex-wrap gap-2">
            <Link href={`${page}/add`} className="button small">
              {t("classes.pupilTable.addPupils")}
            </Link>
            <Link href={`${page}/cards`} className="button small">
              {t("classes.pupilTable.printCards")}
            </Link>
            <ResultsLink classId={classroom.id} />
          </div>
        </div>
        <p className="text-sm text-muted">{t("classes.pupilTable.note")}</p>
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
              {sortMembers(members, order, locale).map((member) => (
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

/** Says how to get pupils into an empty class. */
export function NoPupils({ classId }: { classId: number }): ReactNode {
  const t = useTranslations();
  return (
    <div className="card grid justify-items-center gap-3 text-center">
      <p className="text-muted">{t("classes.pupilTable.empty")}</p>
      <Link href={`/classes/${classId}/add`} className="button primary">
        {t("classes.pupilTable.addPupils")}
      </Link>
    </div>
  );
}

/** Names the members who have no card, and says why. */
function WithoutCards({ members }: { members: MemberReport[] }): ReactNode {
  const t = useTranslations();
  return (["guest", "account"] as const).map((kind) => {
    const ofKind = members.filter((member) => member.kind === kind);
    if (ofKind.length === 0) return null;
    return (
      <div key={kind} className="text-sm print:hidden">
        <p className="text-muted">{t(`classes.noCard.${kind}`)}</p>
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

/**
 * A column's heading. Pressing it sorts by that column, and pressing it again turns the order
 * round.
 */
function Heading(props: { column: ColumnKey; order: Order; page: string }): ReactNode {
  const t = useTranslations();
  const { column, order, page } = props;
  const others = useOtherChoices("sort", "order");
  const isSorted = column === order.key;
  const direction = order.ascending ? "ascending" : "descending";
  const arrow = order.ascending ? "↑" : "↓";
  const reverse = isSorted && order.ascending ? "&order=down" : "";
  return (
    <th scope="col" aria-sort={isSorted ? direction : undefined}>
      <Link
        href={`${page}/pupils?sort=${column}${reverse}${others}`}
        scroll={false}
        className={`inline-block py-3 hover:underline ${isSorted ? "" : "text-muted"}`}
      >
        {t(`classes.columns.${column}`)}{" "}
        <span aria-hidden className="print:hidden">
          {isSorted ? arrow : "↕"}
        </span>
      </Link>
    </th>
  );
}

/**
 * One pupil's name, which leads to their own page, and their figures in the order of the columns.
 */
function Row({ member, page }: { member: MemberReport; page: string }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { share, today, lastPlayed } = member;
  return (
    <tr>
      <th scope="row">
        <Link href={`${page}/pupils/${member.id}`} className="link block py-3 *:underline">
          <Name>{member.name}</Name>
        </Link>
      </th>
      <Cell
        figure={share === null ? null : format.number(share / 100, { style: "percent" })}
        note={t("classes.pupilTable.ofDecisions", { decisions: member.decisions })}
      />
      <Cell figure={member.games} />
      <Cell figure={member.levelsPassed} />
      <Cell
        figure={today && t("classes.pupilTable.won", { won: today.won })}
        note={today && t("classes.pupilTable.ofPlayed", { played: today.won + today.lost })}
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
