"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { BackToContest } from "@/app/_features/sprint/back-to-contest";
import { RunResult } from "@/app/_features/sprint/result";
import { NoLivesRules, SprintRules } from "@/app/_features/sprint/rules";
import { Run } from "@/app/_features/sprint/run";
import { useContestElsewhere } from "@/app/_features/sprint/use-run-in-play";
import { useStage } from "@/app/_features/sprint/use-stage";
import type { FormAction } from "@/app/_transport/actions/reply";
import { MEMBER } from "@/app/_transport/idle-limits";
import { useLive } from "@/app/_transport/use-live";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { explain } from "@/app/_ui/words/explain";
import type { Translate } from "@/app/_ui/words/words";
import type { Live } from "@/lib/live";
import type { Admission, OwnContest } from "@/lib/server/classes/contest/entries";
import { enterContest } from "./actions";

/** The class, and its latest contest. A run in progress carries on even if that changes. */
type Props = { classId: number; sent: Live<OwnContest> };

/** A pupil's entry in a contest, or the reason that they can't start one. */
export function ContestRun({ classId, sent }: Props): ReactNode {
  const t = useTranslations();
  const { contestId, noLives, admission } = useLive(sent, () => MEMBER).data;
  const { stage, start, record, end } = useStage(enterContest);
  const otherContestPath = useContestElsewhere();
  if (stage.kind === "running") {
    return <Run run={stage.run} elapsed={stage.elapsed} onAnswer={record} onEnd={end} />;
  }
  if (otherContestPath) {
    return <BackToContest heading={t("contest.entry.title")} path={otherContestPath} />;
  }
  const canPlay = admission === "open" || admission === "in-play";
  const form = <EntryForm classId={classId} admission={admission} start={start} />;
  if (stage.kind === "finished") {
    // `admission` may have been read before this run, so trust it only for a different contest.
    const canPlayNext = canPlay && contestId !== stage.run.contestId;
    return (
      <RunResult run={stage.run}>
        <div className="grid w-full gap-2">
          <p aria-live="polite" className="text-xl font-extrabold empty:absolute">
            {canPlayNext && t("contest.entry.newContest")}
          </p>
          {canPlayNext && noLives && <NoLivesRules />}
          {canPlayNext && form}
        </div>
        <ClassButton classId={classId} primary={!canPlayNext} />
      </RunResult>
    );
  }
  return (
    <div className="page max-w-md gap-4 text-center">
      <h1>{t("contest.entry.title")}</h1>
      {canPlay && (noLives ? <NoLivesRules /> : <SprintRules />)}
      <p aria-live="polite" className="font-semibold">
        {describeAdmission(t, admission)}
      </p>
      {canPlay ? form : <ClassButton classId={classId} primary />}
    </div>
  );
}

/** The class, whether the pupil can enter, and the action that deals their entry. */
type EntryProps = { classId: number; admission: Admission; start: FormAction };

/** The button that starts an entry, or carries on with one. */
function EntryForm({ classId, admission, start }: EntryProps): ReactNode {
  const t = useTranslations();
  return (
    <Form
      action={start}
      submit={admission === "open" ? t("contest.entry.start") : t("ui.actions.carryOn")}
      buttonClass="button primary large"
      hidden={{ classId }}
      ifUnsure={t("contest.entry.ifUnsure")}
    />
  );
}

/** The link to the class's page. It is `primary` when there is nothing else to do. */
function ClassButton({ classId, primary }: { classId: number; primary: boolean }): ReactNode {
  const t = useTranslations();
  return (
    <Link href={`/classes/${classId}`} className={primary ? "button primary" : "button"}>
      {t("ui.actions.backToClass")}
    </Link>
  );
}

/** Returns the text that invites a pupil to start or resume, or says why they can't play. */
function describeAdmission(t: Translate, admission: Admission): string {
  if (admission === "open") return t("contest.entry.intro");
  if (admission === "in-play") {
    return t("contest.entry.resumeHelp");
  }
  return explain(t, { refusal: admission });
}
