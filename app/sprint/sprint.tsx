"use client";

import { use, type ReactNode } from "react";
import { VisitContext } from "@/app/_browser/visit";
import { dealRun } from "@/app/_sprint/actions";
import { BackToContest } from "@/app/_sprint/back-to-contest";
import { RunResult } from "@/app/_sprint/result";
import { SprintRules } from "@/app/_sprint/rules";
import { Run } from "@/app/_sprint/run";
import { useContestElsewhere } from "@/app/_sprint/use-run-in-play";
import { useStage } from "@/app/_sprint/use-stage";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { casualRandom } from "@/lib/game/random";
import { dealSprint } from "@/lib/sprint/deal";

/** The sprint, from its introduction to its result and round again. */
export function Sprint(): ReactNode {
  const { stage, start, practise, record, end } = useStage(dealRun);
  const contestPath = useContestElsewhere();

  /** Deals a run with no clock. */
  function startUntimed(): void {
    practise(dealSprint(casualRandom));
  }

  if (stage.kind === "running") {
    return <Run run={stage.run} elapsed={stage.elapsed} onAnswer={record} onEnd={end} />;
  }
  if (contestPath) return <BackToContest heading="Sprint" path={contestPath} />;
  if (stage.kind === "finished") {
    return (
      <RunResult run={stage.run}>
        {stage.run.id ? (
          <Form action={start} submit="Play again" />
        ) : (
          <>
            <button className="button primary" onClick={startUntimed}>
              Play again
            </button>
            <Form action={start} submit="Start the clock" buttonClass="button" />
          </>
        )}
      </RunResult>
    );
  }
  return (
    <div className="page max-w-md gap-4 text-center">
      <h1>Sprint</h1>
      <SprintRules />
      <Form action={start} submit="Start" buttonClass="button primary large" />
      <button className="button" onClick={startUntimed}>
        Without the clock
      </button>
      <p className="text-sm text-muted">
        <WhereItCounts /> Without the clock, nothing is ranked. New to this?{" "}
        <Link href="/learn" className="link">
          Work it out
        </Link>
        .
      </p>
    </div>
  );
}

/** Says which leaderboard the viewer's runs go on. */
function WhereItCounts(): ReactNode {
  if (use(VisitContext).viewer?.kind === "pupil") {
    return "Your best run of the week goes on your class's leaderboard.";
  }
  return (
    <>
      Your best run of the week goes on{" "}
      <Link href="/leaderboard?board=sprint" className="link">
        the sprint leaderboard
      </Link>
      .
    </>
  );
}
