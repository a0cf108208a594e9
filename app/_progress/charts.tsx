import type { ReactNode } from "react";
import { describeDay } from "@/app/_words/phrases";
import { addDays, mondayOf, startOf, type Day } from "@/lib/calendar";
import type { Totals } from "@/lib/progress/days";
import { range } from "@/lib/range";
import { GAMES_A_DAY } from "@/lib/ranking/daily";

const WEEKS: number = 5;

/** How a percentage has moved, as a line between 0 and 100. */
export function Trend({ shares }: { shares: number[] }): ReactNode {
  const points = shares.map(
    (share, index) => `${(30 + (284 * index) / (shares.length - 1)).toFixed(1)},${108 - share}`,
  );
  const [x, y] = points.at(-1)!.split(",");
  return (
    <svg
      role="img"
      aria-label={`It has gone from ${shares[0]}% to ${shares.at(-1)}%.`}
      viewBox="0 0 320 130"
      className="w-full text-player"
    >
      {[0, 50, 100].map((share) => (
        <g key={share} transform={`translate(0 ${108 - share})`}>
          <path d="M30 0H320" className="stroke-line" />
          <text x={28} y={4} fontSize={11} textAnchor="end" className="fill-muted">
            {share}%
          </text>
        </g>
      ))}
      <text x={320} y={126} fontSize={11} textAnchor="end" className="fill-muted">
        earlier → latest
      </text>
      <polygon points={`30,108 ${points.join(" ")} 314,108`} className="fill-current opacity-10" />
      <polyline
        points={points.join(" ")}
        strokeLinejoin="round"
        className="fill-none stroke-current stroke-[2.5]"
      />
      <circle cx={x} cy={y} r={4.5} className="fill-current" />
    </svg>
  );
}

/** The last few weeks, a tile a day. A finished set is filled in, and each shows its wins. */
export function Calendar({ days, today }: { days: Record<Day, Totals>; today: Day }): ReactNode {
  const first = addDays(mondayOf(today), -7 * (WEEKS - 1));
  const shown = range(0, 7 * WEEKS - 1)
    .map((offset) => addDays(first, offset))
    .filter((day) => day <= today);
  return (
    <div className="text-center">
      <div aria-hidden className="grid grid-cols-7 pb-1 text-xs text-muted">
        {"Mon Tue Wed Thu Fri Sat Sun".split(" ").map((name) => (
          <span key={name}>{name}</span>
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

/** One day: its date, and its wins if it was played. */
function DayTile({ day, played }: { day: Day; played?: Totals }): ReactNode {
  const done = played && played.won + played.lost === GAMES_A_DAY;
  const colours = done
    ? "tile bg-player text-paper"
    : played
      ? "border-2 border-dashed border-player text-player"
      : "bg-line/40 text-muted";
  return (
    <li
      aria-hidden={!played}
      className={`grid h-11 content-center rounded-lg text-xs/tight ${colours}`}
    >
      <span aria-hidden>{startOf(day).getUTCDate()}</span>
      {played && (
        <strong className="text-base/tight">
          <span className="sr-only">
            {describeDay(day)}, {done ? "finished" : "unfinished"}, wins:{" "}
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

/** A label and a bar that is filled by the share won. */
export function TotalsBar({
  label,
  words,
  won,
  lost,
}: Totals & { label: string; words: string[] }): ReactNode {
  return (
    <li>
      <p className="flex flex-wrap justify-between gap-x-3">
        <strong>{label}</strong>{" "}
        <span className="text-muted">
          {won.toLocaleString("en")} {words[0]}, {lost.toLocaleString("en")} {words[1]}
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
