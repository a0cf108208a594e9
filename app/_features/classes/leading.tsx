import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { presetOptions } from "@/app/_features/board/words/rule-groups";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { Select } from "@/app/_ui/select";
import type { Lesson } from "@/lib/server/classes/lesson";
import type { TaskReport } from "@/lib/server/classes/tasks/efforts";
import type { TournamentReport } from "@/lib/server/classes/tournaments/views";
import type { ClassView } from "@/lib/server/classes/views";
import { ContestButton } from "./contest/contest-button";
import { WhoNeedsHelp } from "./tasks/report";
import { Terms } from "./tasks/terms";
import { titleTask } from "./tasks/words";
import { startTournament } from "./tournaments/actions";
import { RoundButtons } from "./tournaments/round-buttons";
import { describeRound, titleRound } from "./tournaments/words";

const CARD: string = "card grid grid-cols-1 content-start gap-3";

/** The top of a teacher's page: what is going on, and the ways to start something. */
export function Leading({ view, lesson }: { view: ClassView; lesson: Lesson }): ReactNode {
  const { tournament, tasks } = lesson;
  const [newest, ...older] = tasks;
  return (
    <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2 md:*:only:col-span-2 print:hidden">
      {tournament?.open && <TournamentNow classId={view.id} tournament={tournament} />}
      {newest && <TaskNow report={newest} />}
      <Starters view={view} tournament={tournament} />
      {older.map((report) => (
        <TaskNow key={report.id} report={report} />
      ))}
    </div>
  );
}

/** The projector, and the three things that a teacher can start. */
function Starters({
  view,
  tournament,
}: {
  view: ClassView;
  tournament: TournamentReport | null;
}): ReactNode {
  const t = useTranslations();
  const page = `/classes/${view.id}`;
  return (
    <section className={`${CARD} @container`}>
      <h2>{view.contestOpen ? t("classes.leading.contestOpen") : t("classes.leading.title")}</h2>
      <div className="grid grid-cols-1 gap-x-8 gap-y-3 @2xl:grid-cols-2">
        <Link href={`${page}/screen`} className={tournament?.open ? "button" : "button primary"}>
          {t("classes.leading.projectorLink")}
        </Link>
        <Link href={`${page}/tasks/new`} className="button">
          {t("classes.leading.setTask")}
        </Link>
        {!tournament?.open && (
          <Form
            action={startTournament}
            submit={t("classes.leading.startTournament")}
            buttonClass="button grow"
            className="flex flex-wrap items-center gap-x-3 gap-y-2 *:grow"
            hidden={{ classId: view.id }}
          >
            <Select legend={t("ui.labels.rules")} name="preset" options={presetOptions(t)} />
          </Form>
        )}
        <ContestButton classId={view.id} open={view.contestOpen} buttonClass="button grow" />
      </div>
      <div className="flex flex-wrap gap-x-5 text-sm *:py-2">
        {tournament?.open === false && (
          <Link href={`${page}/tournaments/${tournament.id}`} className="link">
            {t("classes.leading.resultsLink")}
          </Link>
        )}
        <Link href={`${page}/history`} className="link">
          {t("classes.leading.historyLink")}
        </Link>
        <Link href="/teach" className="link">
          {t("classes.leading.lessonsLink")}
        </Link>
      </div>
    </section>
  );
}

/** How the open tournament stands, and its two buttons. */
function TournamentNow({
  classId,
  tournament,
}: {
  classId: number;
  tournament: TournamentReport;
}): ReactNode {
  const t = useTranslations();
  return (
    <section className={`${CARD} border-2 border-opponent`}>
      <h2>{titleRound(t, tournament)}</h2>
      <p role="status" className="text-2xl font-extrabold tracking-tight">
        {describeRound(t, tournament)}
      </p>
      <div className="flex flex-wrap items-start gap-2">
        <RoundButtons classId={classId} tournament={tournament} />
      </div>
      <Link
        href={`/classes/${classId}/tournaments/${tournament.id}`}
        className="link justify-self-start py-2 text-sm"
      >
        {t("classes.leading.tournamentLink")}
      </Link>
    </section>
  );
}

/** How the class stands with one open task. */
function TaskNow({ report }: { report: TaskReport }): ReactNode {
  const t = useTranslations();
  return (
    <section className={CARD}>
      <h2>
        <span className="eyebrow block">{t("ui.activities.task")}</span> {titleTask(t, report)}
      </h2>
      <Terms task={report} />
      <WhoNeedsHelp report={report} />
      <Link
        href={`/classes/${report.classId}/tasks/${report.id}`}
        className="link justify-self-start py-2 text-sm"
      >
        {t("classes.leading.taskLink")}
      </Link>
    </section>
  );
}
