import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { describeDay } from "@/app/_features/board/words/phrases";
import { useWords } from "@/app/_ui/words/words";
import { addDays, mondayOf, startOf, type Day } from "@/lib/calendar";
import { itemAt } from "@/lib/lists";
import { isWholeSet, type Totals } from "@/lib/progress/days";
import { range } from "@/lib/range";

const CALENDAR_WEEKS: number = 5;
const DAYS_A_WEEK: number = 7;

// The trend's picture, in SVG units. One unit of height is one percentage point.
const WIDTH: number = 320;
const HEIGHT: number = 130;
const PLOT_LEFT: number = 30;
const PLOT_RIGHT: number = 314;
const PLOT_BOTTOM: number = 108;
const GRID_LINES: number[] = [0, 50, 100];

/** A line chart of a percentage over time, from 0 to 100. It needs at least two values. */
export function Trend({ shares }: { shares: number[] }): ReactNode {
  const t = useTranslations();
  const points = shares.map((share, index) => {
    const x = PLOT_LEFT + ((PLOT_RIGHT - PLOT_LEFT) * index) / (shares.length - 1);
    return { x: x.toFixed(1), y: PLOT_BOTTOM - share };
  });
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const area = `${PLOT_LEFT},${PLOT_BOTTOM} ${line} ${PLOT_RIGHT},${PLOT_BOTTOM}`;
  const latest = itemAt(points, -1);
  return (
    <svg
      role="img"
      aria-label={t("progress.charts.trend", {
        first: itemAt(shares, 0),
        last: itemAt(shares, -1),
      })}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      direction="ltr"
      className="w-full text-player"
    >
      {GRID_LINES.map((share) => (
        <g key={share} transform={`translate(0 ${PLOT_BOTTOM - share})`}>
          <path d={`M${PLOT_LEFT} 0H${WIDTH}`} className="stroke-line" />
          <text x={PLOT_LEFT - 2} y={4} fontSize={11} textAnchor="end" className="fill-muted">
            {share}%
          </text>
        </g>
      ))}
      <text x={WIDTH} y={HEIGHT - 4} fontSize={11} textAnchor="end" className="fill-muted">
        {t("progress.charts.axis")}
      </text>
      <polygon points={area} className="fill-current opacity-10" />
      <polyline
        points={line}
        strokeLinejoin="round"
        className="fill-none stroke-current stroke-[2.5]"
      />
      <circle cx={latest.x} cy={latest.y} r={4.5} className="fill-current" />
    </svg>
  );
}

/** The last few weeks, a tile a day. A finished set is filled in, and each shows its wins. */
export function Calendar({ days, today }: { days: Record<Day, Totals>; today: Day }): ReactNode {
  const format = useFormatter();
  const first = addDays(mondayOf(today), -DAYS_A_WEEK * (CALENDAR_WEEKS - 1));
  const shown = range(0, DAYS_A_WEEK * CALENDAR_WEEKS - 1)
    .map((offset) => addDays(first, offset))
    .filter((day) => day <= today);
  return (
    <div className="text-center">
      <div aria-hidden className="grid grid-cols-7 pb-1 text-xs text-muted">
        {range(0, DAYS_A_WEEK - 1).map((offset) => (
          <span key={offset}>
            {format.dateTime(startOf(addDays(first, offset)), { weekday: "narrow" })}
          </span>
        ))}
      </div>
      <ol className="grid grid-cols-7 gap-1">
        {shown.map((day) => (
          <DayTile key={day} day={day} played={days[day]} />
        ))}
      </ol>
    </div>
  );
}

/** How far the player got with a day's set. */
type DayState = "finished" | "unfinished" | "unplayed";

const DAY_COLOURS: Record<DayState, string> = {
  finished: "tile bg-player text-paper",
  unfinished: "border-2 border-dashed border-player text-player",
  unplayed: "bg-line/40 text-muted",
};

/** Says how far the player got with a day's set, from its totals if it has any. */
function stateOfDay(played?: Totals): DayState {
  if (!played) return "unplayed";
  return isWholeSet(played) ? "finished" : "unfinished";
}

/** One day: its date, and its wins if it was played. */
function DayTile({ day, played }: { day: Day; played?: Totals }): ReactNode {
  const words = useWords();
  const { t } = words;
  const state = stateOfDay(played);
  return (
    <li
      aria-hidden={!played}
      className={`grid h-11 content-center rounded-lg text-xs/tight ${DAY_COLOURS[state]}`}
    >
      <span aria-hidden>{startOf(day).getUTCDate()}</span>
      {played && (
        <strong className="text-base/tight">
          <span className="sr-only">
            {t(
              state === "finished"
                ? "progress.charts.dayFinished"
                : "progress.charts.dayUnfinished",
              {
                day: describeDay(words, day),
              },
            )}{" "}
          </span>
          {played.won}
          <span aria-hidden className="text-xs">
            ✓
          </span>
        </strong>
      )}
    </li>
  );
}

/** Some totals, their label, and whether they count answers rather than games. */
type TotalsProps = Totals & { label: string; ofAnswers?: boolean };

/** A label and a bar that is filled by the share won. */
export function TotalsBar({ label, ofAnswers, won, lost }: TotalsProps): ReactNode {
  const t = useTranslations();
  return (
    <li>
      <p className="flex flex-wrap justify-between gap-x-3">
        <strong>{label}</strong>{" "}
        <span className="text-muted">
          {t(ofAnswers ? "progress.charts.answerTotals" : "progress.charts.gameTotals", {
            won,
            lost,
          })}
        </span>
      </p>
      <div
        aria-hidden
        className="mt-1 flex h-3 gap-0.5 overflow-hidden rounded-full bg-line forced-color-adjust-none"
      >
        {won > 0 && <i className="bg-player" style={{ flexGrow: won }} />}
        {lost > 0 && <i className="bg-opponent/50" style={{ flexGrow: lost }} />}
      </div>
    </li>
  );
}
