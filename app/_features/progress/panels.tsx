import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { PlayButton } from "@/app/_features/ranked/play-button";
import { Figure } from "@/app/_ui/figure";
import { Panel } from "@/app/_ui/panel";
import type { Day } from "@/lib/calendar";
import { itemAt } from "@/lib/lists";
import { LEVELS } from "@/lib/modes/ladder";
import type { Progress } from "@/lib/progress/progress";
import { Calendar, TotalsBar, Trend } from "./charts";
import { Missed } from "./missed";

/** Someone's progress, the date, and whether it is the viewer's own. */
type Props = { progress: Progress; today: Day; own?: boolean };

/** A player's progress: winning moves found, most missed positions, daily streak and totals. */
export function ProgressPanels({ progress, today, own }: Props): ReactNode {
  const t = useTranslations();
  const { missed, totals } = progress;
  return (
    <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
      <WinningMoves progress={progress} own={own} />
      <Panel
        title={own ? t("progress.mostMissed.ownTitle") : t("progress.mostMissed.theirTitle")}
        text={missed.length > 0 ? t("progress.mostMissed.help") : t("progress.mostMissed.empty")}
      >
        <Missed puzzles={missed} />
      </Panel>
      <Panel title={t("shell.places.daily")}>
        <div className="flex gap-10">
          <Figure
            label={t("progress.streak.current")}
            value={t("progress.streak.days", { days: progress.streak })}
          />
          <Figure
            label={t("progress.streak.longest")}
            value={t("progress.streak.days", { days: progress.longestStreak })}
          />
        </div>
        <Calendar days={progress.days} today={today} />
      </Panel>
      <Panel title={own ? t("progress.totals.ownTitle") : t("progress.totals.theirTitle")}>
        <div className="flex gap-10">
          <Figure
            label={t("progress.totals.levelsPassed")}
            value={t("ui.labels.outOf", { score: progress.levelsPassed, total: LEVELS.length })}
          />
          <Figure
            label={t("progress.totals.bestSprint")}
            value={progress.bestSprint ?? "–"}
            note={t("progress.totals.bestSprintNote")}
          />
        </div>
        <ul className="grid gap-4">
          <TotalsBar label={t("progress.totals.classic")} {...totals.classic} />
          <TotalsBar label={t("shell.places.ladder")} {...totals.ladder} />
          <TotalsBar label={t("shell.places.daily")} {...totals.daily} />
          {totals.task.won + totals.task.lost > 0 && (
            <TotalsBar label={t("progress.totals.tasks")} {...totals.task} />
          )}
          <TotalsBar label={t("progress.totals.duels")} {...totals.duel} />
          <TotalsBar label={t("shell.places.sprint")} ofAnswers {...totals.sprint} />
        </ul>
      </Panel>
    </div>
  );
}

/** The share of decisions that the player got right, and how it has moved. */
function WinningMoves({ progress: { shares, decisions }, own }: Omit<Props, "today">): ReactNode {
  const t = useTranslations();
  return (
    <Panel title={t("progress.decisions.title")} text={t("progress.decisions.help")}>
      {decisions === 0 ? (
        <>
          <p>{t("progress.decisions.empty")}</p>
          {own && <PlayButton request={{ mode: "classic" }} />}
        </>
      ) : (
        <p className="text-muted">
          {t.rich(own ? "progress.decisions.ownShare" : "progress.decisions.theirShare", {
            share: itemAt(shares, -1),
            decisions,
            figure: (share) => (
              <strong className="me-1 text-6xl font-extrabold tracking-tighter text-player">
                {share}
              </strong>
            ),
          })}
        </p>
      )}
      {shares.length > 1 && <Trend shares={shares} />}
    </Panel>
  );
}
