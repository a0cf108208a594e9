import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { LocalTime } from "@/app/_ui/local-time";
import { TitledList } from "@/app/_ui/titled-list";
import { getWords } from "@/app/_ui/words/get-words";
import type { TeacherRights } from "@/lib/server/classes/rights";
import type { HistoryEntry } from "./activity-record";
import { ACTIVITY_RECORDS } from "./activity-records";

/** A class's history: one list for each kind of activity, newest first. */
export async function History({ teacher }: { teacher: TeacherRights }): Promise<ReactNode> {
  const words = await getWords();
  const records = Object.values(ACTIVITY_RECORDS);
  const lists = await Promise.all(
    records.flatMap(({ history }) => history?.(words, teacher) ?? []),
  );
  if (lists.every(({ entries }) => entries.length === 0)) {
    return <p className="card text-center text-muted">{words.t("classes.history.empty")}</p>;
  }
  return lists.map(({ title, entries }) => (
    <TitledList key={title} title={title}>
      {entries.toReversed().map((entry) => (
        <Entry
          key={entry.subpage}
          {...entry}
          href={`/classes/${teacher.classId}/${entry.subpage}`}
        />
      ))}
    </TitledList>
  ));
}

/** One history entry. Its link covers the whole row. */
function Entry({ href, title, text, began, open }: HistoryEntry & { href: string }): ReactNode {
  const t = useTranslations();
  return (
    <li className="relative py-3">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3">
        <Link href={href} className="link text-lg after:absolute after:inset-0">
          {title}
        </Link>
        <p className="text-sm">
          {open && <strong className="me-2 text-opponent">{t("classes.history.open")}</strong>}{" "}
          <LocalTime moment={began} />
        </p>
      </div>
      <p className="text-sm text-muted">{text}</p>
    </li>
  );
}
