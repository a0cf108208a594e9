"use client";

import type { ReactNode } from "react";
import { RunResult } from "@/app/_sprint/result";
import { SprintRules } from "@/app/_sprint/rules";
import { Run } from "@/app/_sprint/run";
import { useStage } from "@/app/_sprint/use-stage";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { explain } from "@/app/_words/explain";
import type { RefusalName } from "@/lib/refusal";
import { enterContest } from "../../actions";

/** A pupil's attempt at a contest, or the reason that they can't start one. */
export function ContestRun({
  classId,
  barred,
}: {
  classId: number;
  barred?: RefusalName;
}): ReactNode {
  const [stage, setStage, start] = useStage(enterContest);
  const back = (
    <Link href={`/classes/${classId}`} className="button primary">
      Back to the class
    </Link>
  );
  if (stage.kind === "running") {
    return (
      <Run
        timed
        numbers={stage.numbers}
        onEnd={(answers) => setStage({ ...stage, kind: "finished", answers })}
      />
    );
  }
  if (stage.kind === "finished") return <RunResult run={stage}>{back}</RunResult>;
  return (
    <div className="page max-w-md gap-4 text-center">
      <h1>Class contest</h1>
      {!barred && <SprintRules />}
      <p className="font-semibold">
        {barred
          ? explain({ refusal: barred })
          : "Everyone gets the same numbers, and one attempt. Don't reload the page."}
      </p>
      {barred ? (
        back
      ) : (
        <Form
          action={start}
          submit="Start"
          buttonClass="button primary large"
          hidden={{ classId }}
        />
      )}
    </div>
  );
}
