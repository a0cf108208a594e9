import type { ReactNode } from "react";
import { describeDay } from "@/app/_features/board/words/phrases";
import { Notice } from "@/app/_ui/notice";
import { getWords } from "@/app/_ui/words/get-words";
import { dayOf } from "@/lib/calendar";
import { itemAt } from "@/lib/lists";
import { countUnused } from "@/lib/server/classes/unused";
import { context } from "@/lib/server/context";
import { timeRoundTrip } from "@/lib/server/database/health";
import { readUsage } from "@/lib/server/ranked/usage";

// Within one region a round trip takes a few milliseconds.
const FAR_MS: number = 15;

/** Says so when the database is far from the app. */
export async function Distance(): Promise<ReactNode> {
  // The embedded database is in this process: a slow answer only means that it was busy.
  if (process.env.MARK_DATABASE_IS_EMBEDDED) return null;
  const took = await timeRoundTrip(context().db);
  const region = process.env.VERCEL_REGION;
  if (took < FAR_MS) return null;
  return (
    <Notice>
      The database is far away: a round trip takes {took} ms, and starting or finishing a game makes
      up to eight.{" "}
      {region
        ? `The functions run in ${region}. In Vercel, under Settings > Functions, choose the database's region, and redeploy.`
        : "Run the app nearer to it."}
    </Notice>
  );
}

/** How many classes nobody has used for a year. They are never deleted automatically. */
export async function UnusedClasses(): Promise<ReactNode> {
  const count = await countUnused(context());
  return (
    <p className="card py-3">
      <strong>Classes unused for a year: {count.toLocaleString("en")}.</strong> Each asks its
      teachers whether to delete it, and keeps its pupils until they do.
    </p>
  );
}

/**
 * Players and ranked games for each of the last thirty days: a chart, which opens onto its figures.
 */
export async function Usage(): Promise<ReactNode> {
  const words = await getWords();
  const days = await readUsage(context().db, dayOf(context().now()));
  const today = itemAt(days, 0);
  const most = Math.max(1, ...days.map(({ games }) => games));
  return (
    <details className="card py-3">
      <summary className="py-1">
        <strong>The last 30 days.</strong> Today (UTC):{" "}
        <span className="text-opponent">{counted(today.players, "player")}</span>,{" "}
        <span className="text-player">{counted(today.games, "game")}</span>.
        <span
          aria-hidden
          className="mt-2 flex h-16 flex-row-reverse items-end gap-0.5 border-b border-line forced-color-adjust-none"
        >
          {days.map(({ day, players, games }) => (
            <i
              key={day}
              className="flex flex-1 items-end bg-player"
              style={{ height: `${(100 * games) / most}%` }}
            >
              <i
                className="w-full bg-opponent"
                style={{ height: `${(100 * players) / (games || 1)}%` }}
              />
            </i>
          ))}
        </span>
      </summary>
      <table className="my-2 w-full text-end text-sm tabular-nums [&_tr>*]:py-1 [&_tr>:first-child]:text-start">
        <caption className="pb-2 text-start text-muted">
          Classic, ladder, daily and task games started on each UTC day, and by how many players.
        </caption>
        <thead>
          <tr>
            {["Day", "Players", "Games"].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {days.map(({ day, players, games }) => (
            <tr key={day} className="border-t border-line">
              <th scope="row" className="font-normal">
                {describeDay(words, day)}
              </th>
              <td>{players.toLocaleString("en")}</td>
              <td>{games.toLocaleString("en")}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

/** Writes a count with its noun, in English: "1 game", "2 games". */
function counted(count: number, noun: string): string {
  const word = count === 1 ? noun : `${noun}s`;
  return `${count.toLocaleString("en")} ${word}`;
}
