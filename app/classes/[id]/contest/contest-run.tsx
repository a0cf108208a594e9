"use client";

import type { ReactNode } from "react";
import type { FormAction } from "@/app/_actions/reply";
import { BackToContest } from "@/app/_sprint/back-to-contest";
import { RunResult } from "@/app/_sprint/result";
import { NoLivesRules, SprintRules } from "@/app/_sprint/rules";
import { Run } from "@/app/_sprint/run";
import { useContestElsewhere } from "@/app/_sprint/use-run-in-play";
import { useStage } from "@/app/_sprint/use-stage";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { explain } from "@/app/_words/explain";
import type { Admission } from "@/lib/server/classes/contest-entries";
import { enterContest } from "../../actions";
import { ContestWatch, type Watch } from "./contest-watch";

/** The class, its latest contest, and the pupil's admission to that. No change to them ends a run. */
type Props = {
  classId: number;
  contestId?: number;
  noLives?: boolean;
  admission: Admission;
  watch: Watch;
};

/** A pupil's entry in a contest, or the reason that they can't start one. */
export function ContestRun({ classId, contestId, noLives, admission, watch }: Props): ReactNode {
  const { stage, start, record, end } = useStage(enterContest);
  const otherContestPath = useContestElsewhere();
  if (stage.kind === "running") {
    return <Run run={stage.run} elapsed={stage.elapsed} onAnswer={record} onEnd={end} />;
  }
  if (otherContestPath) return <BackToContest heading="Class contest" path={otherContestPath} />;
  const canPlay = admission === "open" || admission === "in-play";
  const form = <EntryForm classId={classId} admission={admission} start={start} />;
  if (stage.kind === "finished") {
    // The admission may date from before this run, so it counts only if it is to another contest.
    const canPlayNext = canPlay && contestId !== stage.run.contestId;
    return (
      <RunResult run={stage.run}>
        <div className="grid w-full gap-2">
          <ContestWatch {...watch} />
          <p aria-live="polite" className="text-xl font-extrabold empty:absolute">
            {canPlayNext && "A new contest has started."}
          </p>
          {canPlayNext && noLives && <NoLivesRules />}
          {canPlayNext && form}
        </div>
        <BackToClass classId={classId} primary={!canPlayNext} />
      </RunResult>
    );
  }
  return (
    <div className="page max-w-md gap-4 text-center">
      <h1>Class contest</h1>
      <ContestWatch {...watch} inPlay={admission === "in-play"} />
      {canPlay && (noLives ? <NoLivesRules /> : <SprintRules />)}
      <p aria-live="polite" className="font-semibold">
        {describeAdmission(admission)}
      </p>
      {canPlay ? form : <BackToClass classId={classId} primary />}
    </div>
  );
}

/** The class, the pupil's admission, and the action that has their entry dealt. */
type EntryProps = { classId: number; admission: Admission; start: FormAction };

/** The button that starts an entry, or carries on with one. */
function EntryForm({ classId, admission, start }: EntryProps): ReactNode {
  return (
    <Form
      action={start}
      submit={admission === "open" ? "Start" : "Carry on"}
      buttonClass="button primary large"
      hidden={{ classId, clock: "time-left" }}
      ifUnsure="Your clock may be running, so press the button again now."
    />
  );
}

/** The link to the class's page. It is `primary` when there is nothing else to do. */
function BackToClass({ classId, primary }: { classId: number; primary: boolean }): ReactNode {
  return (
    <Link href={`/classes/${classId}`} className={primary ? "button primary" : "button"}>
      Back to the class
    </Link>
  );
}

/** Says how a pupil stands with the contest. */
function describeAdmission(admission: Admission): string {
  if (admission === "open") return "Everyone gets the same numbers, and one attempt.";
  if (admission === "in-play") {
    return "Your run has begun, and its clock is running. Answers from another tab aren't kept here, so you will carry on from the first number, with the time that is left.";
  }
  return explain({ refusal: admission });
}
