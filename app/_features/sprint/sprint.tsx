"use client";

import { useTranslations } from "next-intl";
import { use, type ReactNode } from "react";
import { EmblemHeading } from "@/app/_features/emblems/emblem";
import { ReloadOnReconnect, useConnection } from "@/app/_transport/use-connection";
import { VisitContext } from "@/app/_ui/browser/visit";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { linkTo } from "@/app/_ui/tags";
import { casualRandom } from "@/lib/game/random";
import { dealSprint } from "@/lib/sprint/deal";
import { dealRun } from "./actions";
import { BackToContest } from "./back-to-contest";
import { RunResult } from "./result";
import { SprintRules, UntimedRules } from "./rules";
import { Run } from "./run";
import { useContestElsewhere } from "./use-run-in-play";
import { useStage } from "./use-stage";

/** The sprint page: its introduction, a run, or the result with a button to play again. */
export function Sprint(): ReactNode {
  const t = useTranslations();
  const { stage, start, practise, record, end } = useStage(dealRun);
  const { isOffline } = use(VisitContext);
  const contestPath = useContestElsewhere();

  /** Deals a run with no clock. */
  function startUntimed(): void {
    practise(dealSprint(casualRandom));
  }

  if (stage.kind === "running") {
    return <Run run={stage.run} elapsed={stage.elapsed} onAnswer={record} onEnd={end} />;
  }
  if (contestPath) return <BackToContest heading={t("shell.places.sprint")} path={contestPath} />;
  if (stage.kind === "finished") {
    return (
      <RunResult run={stage.run}>
        {stage.run.id && !isOffline ? (
          <Form action={start} submit={t("ui.actions.playAgain")} />
        ) : (
          <>
            <button className="button primary" onClick={startUntimed}>
              {t("ui.actions.playAgain")}
            </button>
            {isOffline ? (
              <BackOnline />
            ) : (
              <Form action={start} submit={t("sprint.start.timed")} buttonClass="button" />
            )}
          </>
        )}
      </RunResult>
    );
  }
  return (
    <div data-theme="sprint" className="page max-w-md gap-4 text-center">
      <EmblemHeading theme="sprint" text={t("shell.places.sprint")} />
      {isOffline && <ReloadOnReconnect />}
      {isOffline ? <UntimedRules /> : <SprintRules />}
      {!isOffline && (
        <Form action={start} submit={t("sprint.start.start")} buttonClass="button primary large" />
      )}
      <button className={isOffline ? "button primary large" : "button"} onClick={startUntimed}>
        {t("sprint.start.untimed")}
      </button>
      <p className="text-sm text-muted">
        <WhereItCounts /> {t.rich("sprint.start.untimedHelp", { link: linkTo("/learn") })}
      </p>
    </div>
  );
}

/** On the offline page, leads to the timed sprint once the site can be reached again. */
function BackOnline(): ReactNode {
  const t = useTranslations();
  if (useConnection().isLost) return null;
  return (
    <Link href="/sprint" className="button">
      {t("sprint.start.timed")}
    </Link>
  );
}

/** Says which leaderboard the viewer's runs go on. */
function WhereItCounts(): ReactNode {
  const t = useTranslations();
  const { viewer, isOffline } = use(VisitContext);
  if (isOffline) return t("sprint.start.offline");
  if (viewer?.kind === "pupil") return t("sprint.start.pupilRankingNote");
  return t.rich("sprint.start.rankingNote", { link: linkTo("/leaderboard?board=sprint") });
}
