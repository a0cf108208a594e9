import { useTranslations } from "next-intl";
import { use, type PropsWithChildren, type ReactNode } from "react";
import { AskToKeep } from "@/app/_features/account/guest-offer";
import { occasionAt } from "@/app/_features/account/occasions";
import { Missed } from "@/app/_features/progress/missed";
import { ArrivalHeading } from "@/app/_ui/arrival-heading";
import { VisitContext } from "@/app/_ui/browser/visit";
import { Confetti } from "@/app/_ui/confetti";
import { CopyButton } from "@/app/_ui/copy-button";
import { Figure } from "@/app/_ui/figure";
import { explain } from "@/app/_ui/words/explain";
import { MARK } from "@/lib/game/rules";
import { isRefusal } from "@/lib/refusal";
import type { ScoredRun } from "@/lib/server/sprint/sprints";
import { answerTo, markRun, MISSES_NOTED } from "@/lib/sprint/run";
import { describeAnswer } from "./answers";
import { isContestRun, type KeptRun } from "./kept-run";
import { UnconfirmedRun } from "./unconfirmed-run";
import { useScore, type RunDelivery } from "./use-score";

/** A run's score, its ranking and the numbers missed. Its children are the buttons to play again. */
export function RunResult({ run, children }: PropsWithChildren<{ run: KeptRun }>): ReactNode {
  const t = useTranslations();
  const delivery = useScore(run);
  const reply = delivery.status === "answered" ? delivery.reply : null;
  const marked = markRun(run.numbers, run.answers, run.noLives);
  const occasion = occasionAt("sprint", marked.score);
  const score = reply && !isRefusal(reply) ? reply.score : marked.score;
  const puzzles = [...new Set(marked.missed)].slice(0, MISSES_NOTED).map((number) => ({
    rules: MARK,
    position: [number],
    note: `✓ ${describeAnswer(t, answerTo(number)).label}`,
  }));
  return (
    // New controls ignore taps for 1.2 seconds here, not the usual half second (see globals.css),
    // since a player at full speed goes on tapping after the run ends.
    <div
      data-theme="sprint"
      className="page relative max-w-md gap-4 text-center [&_:is(a,button)]:[animation-duration:1200ms]"
    >
      <ArrivalHeading className="text-7xl tracking-tighter text-player">
        <span className="text-3xl tracking-tight text-ink">{t("sprint.result.score")}</span> {score}
      </ArrivalHeading>
      <div role="status" className="grid min-h-24 content-center justify-items-center gap-1">
        {run.id ? (
          <Verdict delivery={delivery} />
        ) : (
          <p className="text-muted">{t("sprint.result.untimedNote")}</p>
        )}
      </div>
      {puzzles.length > 0 && (
        <section className="grid gap-2">
          <h2 className="eyebrow">{t("sprint.result.missedTitle")}</h2>
          <Missed puzzles={puzzles} />
        </section>
      )}
      <div className="flex flex-wrap items-start justify-center gap-2">
        {children}
        <CopyButton
          share
          label={t("ui.actions.share")}
          buttonClass="button"
          text={(origin) =>
            `${t(run.id ? "sprint.result.share.timed" : "sprint.result.share.untimed", { score })}\n${origin}/sprint`
          }
        />
        {reply && !isRefusal(reply) && reply.rank && occasion && <AskToKeep occasion={occasion} />}
      </div>
    </div>
  );
}

/** The server's ruling on a timed run or, until there is one, the state of the request. */
function Verdict({ delivery }: { delivery: RunDelivery }): ReactNode {
  const t = useTranslations();
  if (delivery.status === "answered") {
    const { reply } = delivery;
    if (isRefusal(reply)) return <p className="font-semibold text-danger">{explain(t, reply)}</p>;
    const { ruling } = reply;
    if (isContestRun(delivery.request) && (ruling === "late" || ruling === "fast")) {
      return (
        <p className="font-semibold text-danger">{t(`sprint.result.contestRulings.${ruling}`)}</p>
      );
    }
    return <BestAndRank reply={reply} />;
  }
  if (delivery.status === "unconfirmed") return <UnconfirmedRun {...delivery} sending={false} />;
  if (delivery.status === "sending" && delivery.earlier) {
    return <UnconfirmedRun {...delivery} sending willRetry />;
  }
  return <p className="text-muted">{t("sprint.result.sending")}</p>;
}

/** The personal best and the week's rank, or why there are none. A pupil has no public rank. */
function BestAndRank({ reply }: { reply: ScoredRun }): ReactNode {
  const t = useTranslations();
  const { score, ruling, earlierBest, rank, listed } = reply;
  const isPupil = use(VisitContext).viewer?.kind === "pupil";
  if (ruling === "contest") {
    return <p className="text-xl font-extrabold">{t("sprint.result.contestRulings.contest")}</p>;
  }
  const newBest = ruling === "ranked" && score > (earlierBest ?? 0);
  return (
    <>
      {newBest && (
        <>
          <Confetti />
          <p className="text-xl font-extrabold text-player">{t("sprint.result.newBest")}</p>
        </>
      )}
      {ruling !== "ranked" && (
        <p className="font-semibold text-danger">{t(`sprint.result.unranked.${ruling}`)}</p>
      )}
      <div className="flex gap-10">
        <Figure
          label={t("sprint.result.personalBest")}
          value={newBest ? score : (earlierBest ?? "–")}
        />
        {rank && !isPupil && (
          <Figure
            label={listed ? t("sprint.result.rank") : t("sprint.result.guestRank")}
            value={rank}
          />
        )}
      </div>
    </>
  );
}
