import { Flame } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import type { Translate } from "@/app/_ui/words/words";
import { sumOf } from "@/lib/lists";
import { GAMES_A_DAY } from "@/lib/modes/daily-games";
import { countWins } from "@/lib/modes/ranked-game";
import { retryLink } from "@/lib/practice/link";
import type { FinishedDay } from "@/lib/server/ranked/days";
import { Countdown, NewSetLink } from "./countdown";
import { Marks, type StartedGame } from "./marks";

/** A set's five games and, once the server has sent it, how the day compares. */
type Props = { games: StartedGame[]; finished?: FinishedDay };

/** In pixels: the height of an empty histogram bar, and how much taller the tallest bar is. */
const MIN_BAR_HEIGHT: number = 2;
const BAR_HEIGHT_RANGE: number = 34;

/** The end of a daily set: the score, the streak, how others did, and the time to the next. */
export function Finale({ games, finished }: Props): ReactNode {
  const t = useTranslations();
  const score = countWins(games);
  return (
    <div
      data-theme="daily"
      className="grid grid-cols-1 gap-3 text-center short:grid-cols-2 short:items-center"
    >
      <div className="grid gap-2">
        <h2 className="text-7xl/none font-extrabold tracking-tighter text-player motion-safe:animate-drop">
          {t("ui.labels.outOf", { score, total: GAMES_A_DAY })}
        </h2>
        <Marks games={games} size="size-9 rounded-xl text-lg" />
      </div>
      {/* Space is reserved for the comparison, so that the buttons below don't move when it loads. */}
      <div className="grid min-h-36 content-start gap-1.5">
        {finished && <Comparison score={score} {...finished} />}
      </div>
    </div>
  );
}

/**
 * The link after a finished set: to retry the first lost game as practice or, if all were won, to
 * the sprint.
 */
export function NextThing({ firstLost }: Pick<FinishedDay, "firstLost">): ReactNode {
  const t = useTranslations();
  return (
    <Link
      href={firstLost ? retryLink(firstLost.rules, firstLost.start) : "/sprint"}
      className="button"
    >
      {firstLost
        ? t("ranked.result.daily.retry", { number: firstLost.stage })
        : t("ranked.result.daily.sprintLink")}
    </Link>
  );
}

/** The streak, where the score stands among everyone's, and when the next set comes. */
function Comparison({ score, streak, others, next }: FinishedDay & { score: number }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  return (
    <>
      <div className="flex items-end justify-center gap-8">
        <p className="text-sm text-muted">
          {t("ranked.result.daily.streak")}
          <span className="sr-only">:</span>{" "}
          <strong className="flex items-center gap-1 text-3xl font-extrabold tracking-tight text-ink">
            <Flame className="size-7 text-opponent" />
            {format.number(streak)}
          </strong>
        </p>
        <Histogram score={score} others={others} />
      </div>
      <p className="leading-tight font-semibold">{compareScore(t, score, others)}</p>
      {next ? <Countdown {...next} /> : <NewSetLink />}
    </>
  );
}

/** A bar for each score, as tall as the number of players who have it, this one included. */
function Histogram({ score, others }: { score: number; others: number[] }): ReactNode {
  const everyone = others.map((players, wins) => (wins === score ? players + 1 : players));
  const most = Math.max(...everyone);
  return (
    <div aria-hidden dir="ltr" className="flex items-end gap-1 text-xs text-muted">
      {everyone.map((players, wins) => (
        <span
          key={wins}
          className={`grid w-4 ${wins === score ? "font-extrabold text-player" : ""}`}
        >
          <i
            className="rounded-t-xs bg-current forced-color-adjust-none"
            style={{ height: MIN_BAR_HEIGHT + (BAR_HEIGHT_RANGE * players) / most }}
          />
          {wins}
        </span>
      ))}
    </div>
  );
}

/** Compares a score with those of the others who have finished. `others` counts them by score. */
function compareScore(t: Translate, score: number, others: number[]): string {
  const total = sumOf(others);
  const ahead = sumOf(others.slice(score + 1));
  const beaten = sumOf(others.slice(0, score));
  if (total === 0) return t("ranked.result.daily.alone");
  if (ahead === 0) return t("ranked.result.daily.unbeaten");
  if (beaten > 0) return t("ranked.result.daily.comparison", { beaten, total });
  const wins = sumOf(others.map((players, theirScore) => players * theirScore));
  return t("ranked.result.daily.average", { average: Math.round((10 * wins) / total) / 10 });
}
