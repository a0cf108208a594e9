import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { describeRules } from "@/app/_features/board/words/phrases";
import { describeStarts } from "@/app/_features/board/words/starts";
import { BackToClass } from "@/app/_features/classes/back-to-class";
import { requireTeacher, type ClassProps } from "@/app/_features/classes/rights";
import { titleTask } from "@/app/_features/classes/tasks/words";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { Link } from "@/app/_ui/link";
import { LocalTime } from "@/app/_ui/local-time";
import { TitledList } from "@/app/_ui/titled-list";
import { getWords } from "@/app/_ui/words/get-words";
import { listTasks } from "@/lib/server/classes/tasks/setting";
import { listTournaments } from "@/lib/server/classes/tournaments/store";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("classes.history.tabTitle");

/** Where an entry leads, its words, when it began, and whether it is still open. */
type EntryProps = { href: string; title: string; text: string; began: string; open: boolean };

/** Every task and tournament that a class has had, newest first. */
export default async function HistoryPage(props: ClassProps): Promise<ReactNode> {
  const words = await getWords();
  const { t } = words;
  const teacher = await requireTeacher(props, "/history");
  const tasks = await listTasks(context().db, teacher);
  const tournaments = await listTournaments(context(), teacher);
  const page = `/classes/${teacher.classId}`;
  return (
    <div className="page">
      <div>
        <BackToClass rights={teacher} />
        <h1>{t("classes.history.title")}</h1>
      </div>
      {tasks.length + tournaments.length === 0 && (
        <p className="card text-center text-muted">{t("classes.history.empty")}</p>
      )}
      <TitledList title={t("classes.history.tasks")}>
        {tasks.toReversed().map((task) => (
          <Entry
            key={task.id}
            href={`${page}/tasks/${task.id}`}
            title={titleTask(t, task)}
            text={`${describeRules(words, task.rules, task.heaps)} ${describeStarts(t, task)}`}
            began={task.setAt}
            open={task.open}
          />
        ))}
      </TitledList>
      <TitledList title={t("classes.history.tournaments")}>
        {tournaments.toReversed().map(({ id, preset, round, startedAt, open }) => (
          <Entry
            key={id}
            href={`${page}/tournaments/${id}`}
            title={t(`board.presets.${preset}`)}
            text={t("classes.history.roundsPlayed", { rounds: round })}
            began={startedAt}
            open={open}
          />
        ))}
      </TitledList>
    </div>
  );
}

/** One task or tournament. The whole of it is the link. */
function Entry({ href, title, text, began, open }: EntryProps): ReactNode {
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
