import type { ReactNode } from "react";
import { Missed } from "@/app/_progress/missed";
import { Confetti } from "@/app/_ui/confetti";
import { Name } from "@/app/_ui/name";
import { readReport } from "@/lib/server/classes/report";
import { TOP } from "@/lib/server/classes/views";
import { context } from "@/lib/server/context";
import type { LeaderboardRow } from "@/lib/server/standings/leaderboard";

const STEPS: string[] = ["h-[12em] bg-player", "h-[9em] bg-opponent", "h-[6em] bg-muted"];

/** The best scores, in large type. */
export function TopTen({ rows }: { rows: LeaderboardRow[] }): ReactNode {
  if (rows.length === 0) {
    return (
      <p className="self-center text-center text-[1.5em] text-muted">Nobody has scored yet.</p>
    );
  }
  return (
    <ol className="divide-y divide-line text-[1.45em]/[1.5] font-bold">
      {rows.slice(0, TOP).map(({ playerId, rank, name, score }) => (
        <li key={playerId} className="grid grid-cols-[1.8em_minmax(0,1fr)_auto] tabular-nums">
          <span className="text-muted">{rank}</span>{" "}
          <span>
            <Name>{name}</Name>
          </span>{" "}
          <span className="font-extrabold text-player">{score}</span>
        </li>
      ))}
    </ol>
  );
}

/** The first three places. Those who tie share a step. */
export function Podium({ rows }: { rows: LeaderboardRow[] }): ReactNode {
  if (rows.length === 0) return <TopTen rows={rows} />;
  return (
    <div className="relative self-end">
      <Confetti />
      <ol
        aria-label="Podium"
        className="grid auto-cols-[32%] grid-flow-col items-end justify-center gap-[2%] text-center"
      >
        {[1, 2, 3].map((place) => {
          const here = rows.filter(({ rank }) => rank === place);
          return (
            here[0] && (
              <li
                key={place}
                className={`@container grid grid-cols-1 ${place === 2 ? "-order-1" : ""}`}
              >
                <p
                  className={`tile order-last grid content-center rounded-t-3xl font-extrabold text-paper ${STEPS[place - 1]}`}
                >
                  <span className="text-[2.2em]/none">{["1st", "2nd", "3rd"][place - 1]}</span>{" "}
                  <span>{here[0].score} right</span>
                </p>{" "}
                <Winners names={here.map(({ name }) => name)} />
              </li>
            )
          );
        })}
      </ol>
    </div>
  );
}

/** The names on one step, as large as they can be with no word broken. */
function Winners({ names }: { names: string[] }): ReactNode {
  const shown = names.slice(0, TOP);
  const letters = Math.max(...shown.flatMap((name) => name.split(" ")).map(({ length }) => length));
  const fontSize = `clamp(0.7em, ${160 / letters}cqw, ${names.length > 3 ? 1 : 1.6}em)`;
  return (
    <p className="pb-[0.3em] leading-tight font-extrabold wrap-anywhere" style={{ fontSize }}>
      {shown.map((name) => (
        <bdi key={name} translate="no" className="block">
          {name}{" "}
        </bdi>
      ))}
      {names.length > TOP && `and ${names.length - TOP} more`}
    </p>
  );
}

/** The numbers that the class misses most, with nobody's name beside them. */
export async function MostMissed({ classId }: { classId: number }): Promise<ReactNode> {
  const { missed } = await readReport(context(), classId);
  return (
    <>
      <h2 className="text-[1.6em]">{missed.length > 0 ? "Most missed" : "Nothing missed yet"}</h2>
      <div className="self-center [&_a]:py-[0.8em] [&_a]:text-[0.9em] [&_li]:max-w-none [&_li]:basis-2/5 [&_strong]:text-[3em]/tight">
        <Missed puzzles={missed} />
      </div>
    </>
  );
}
