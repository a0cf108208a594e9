import { ChevronLeft, ChevronRight } from "lucide-react";
import type { DateTimeFormatOptions } from "next-intl";
import type { ReactNode } from "react";
import { describeDay } from "@/app/_features/board/words/phrases";
import { Link } from "@/app/_ui/link";
import { useWords, type Words } from "@/app/_ui/words/words";
import { addDays, firstOfMonth, mondayOf, startOf, weeksOfMonth, type Day } from "@/lib/calendar";
import { GAMES_A_DAY } from "@/lib/modes/daily-games";
import { FIRST_DAY } from "@/lib/modes/past-day";
import { isWholeSet, type Totals } from "@/lib/progress/days";
import { range } from "@/lib/range";

/** The day on show, today, and the player's results by day. */
type Props = { shown: Day; today: Day; results: Record<Day, Totals> };

const ARROW: string = "button small w-11 px-0 rtl:-scale-x-100";
const CELL: string =
  "grid h-12 content-start justify-items-center rounded-xl border-2 pt-0.5 text-sm/5";

/** The month of the day on show. Each day so far leads to its set, and shows the player's score. */
export function Calendar(props: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const { shown, today } = props;
  const before = addDays(firstOfMonth(shown), -1);
  const after = firstOfMonth(addDays(firstOfMonth(shown), 31));
  const weekdays = range(0, 6).map((days) => addDays(mondayOf(shown), days));
  return (
    <section className="card grid grid-cols-1 gap-2 p-2 sm:p-5">
      <div className="grid grid-cols-[2.75rem_1fr_2.75rem] items-center text-center">
        <h2 id="month" className="col-start-2 row-start-1">
          {formatDay(words, shown, { month: "long", year: "numeric" })}
        </h2>
        {before >= FIRST_DAY && (
          <Link
            href={dayLink(before, today)}
            scroll={false}
            aria-label={t("ranked.calendar.earlierMonth")}
            className={`${ARROW} row-start-1`}
          >
            <ChevronLeft />
          </Link>
        )}
        {after <= today && (
          <Link
            href={dayLink(after, today)}
            scroll={false}
            aria-label={t("ranked.calendar.laterMonth")}
            className={`${ARROW} col-start-3 row-start-1`}
          >
            <ChevronRight />
          </Link>
        )}
      </div>
      <table
        aria-labelledby="month"
        className="w-full table-fixed border-separate border-spacing-0.5"
      >
        <thead>
          <tr>
            {weekdays.map((day) => (
              <th
                key={day}
                scope="col"
                abbr={formatDay(words, day, { weekday: "long" })}
                className="text-xs text-muted"
              >
                {formatDay(words, day, { weekday: "narrow" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeksOfMonth(shown).map((week, row) => (
            <tr key={row}>
              {week.map((day, column) => (
                <td key={column} className="p-0">
                  {day && <DayCell {...props} day={day} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="text-center text-sm text-muted">{t("ranked.calendar.help")}</p>
    </section>
  );
}

/** One day. A set that was finished is filled in, and one that was only begun is outlined. */
function DayCell({ day, shown, today, results }: Props & { day: Day }): ReactNode {
  const words = useWords();
  const date = startOf(day).getUTCDate();
  if (day > today) return <span className={`${CELL} border-transparent text-muted`}>{date}</span>;
  const result = results[day];
  return (
    <Link
      href={dayLink(day, today)}
      aria-label={describeCell(words, day, result)}
      aria-current={day === shown ? "page" : undefined}
      className={`${CELL} font-semibold hover:border-ink aria-[current]:border-ink aria-[current]:ring-1 aria-[current]:ring-ink ${coloursOf(result)}`}
    >
      {date}
      {result && <strong className="text-xs/4">{`${result.won}/${GAMES_A_DAY}`}</strong>}
    </Link>
  );
}

/** Gives a day's colours, by how far the player got. */
function coloursOf(result?: Totals): string {
  if (!result) return "border-line";
  return isWholeSet(result)
    ? "border-player bg-player text-paper"
    : "border-dashed border-player text-player";
}

/** Says a day's date and result to a screen reader. */
function describeCell(words: Words, day: Day, result?: Totals): string {
  const { t } = words;
  const date = describeDay(words, day);
  if (!result) return date;
  const values = { date, score: result.won, total: GAMES_A_DAY };
  return isWholeSet(result)
    ? t("ranked.calendar.dayFinished", values)
    : t("ranked.calendar.dayUnfinished", values);
}

/** Gives the address of a day's set. */
function dayLink(day: Day, today: Day): string {
  return day === today ? "/daily" : `/daily?day=${day}`;
}

/** Formats the parts of a day's date that `parts` names. */
function formatDay({ format }: Words, day: Day, parts: DateTimeFormatOptions): string {
  return format.dateTime(startOf(day), parts);
}
