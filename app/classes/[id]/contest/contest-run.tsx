"use client";

import type { ReactNode } from "react";
import { RunResult } from "@/app/_sprint/result";
import { SprintRules } from "@/app/_sprint/rules";
import { Run } from "@/app/_sprint/run";
import { useStage } from "@/app/_sprint/use-stage";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { explain } from "@/app/_words/explain";
import type { Admission } from "@/lib/server/classes/contest-entries";
import { enterContest } from "../../actions";
import { ContestWatch, type Watch } from "./contest-watch";

/** The class, and the pupil's admission. A change of admission leaves a run or a result as it is. */
type Props = { classId: number; admission: Admission; watch: Watch };

/** A pupil's entry in a contest, or the reason that they can't start one. */
export function ContestRun({ classId, admission, watch }: Props): ReactNode {
  const { stage, start, record, end } = useStage(enterContest);
  const back = (
    <Link href={`/classes/${classId}`} className="button primary">
      Back to the class
    </Link>
  );
  if (stage.kind === "running") {
    return <Run run={stage.run} elapsed={stage.elapsed} onAnswer={record} onEnd={end} />;
  }
  if (stage.kind === "finished") return <RunResult run={stage.run}>{back}</RunResult>;
  const canPlay = admission === "open" || admission === "in-play";
  return (
    <div className="page max-w-md gap-4 text-center">
      <h1>Class contest</h1>
      <ContestWatch {...watch} />
      {canPlay && <SprintRules />}
      <p aria-live="polite" className="font-semibold">
        {describeAdmission(admission)}
      </p>
      {canPlay ? (
        <Form
          action={start}
          submit={admission === "open" ? "Start" : "Carry on"}
          buttonClass="button primary large"
          hidden={{ classId }}
          ifUnsure="Your clock may be running, so press the button again now."
        />
      ) : (
        back
      )}
    </div>
  );
}

/** Says how a pupil stands with the contest. */
function describeAdmission(admission: Admission): string {
  if (admission === "open") return "Everyone gets the same numbers, and one attempt.";
  if (admission === "in-play") return "Your run has begun, and its clock is running.";
  return explain({ refusal: admission });
}
