import type { ReactNode } from "react";
import { Missed } from "@/app/_progress/missed";
import { Confetti } from "@/app/_ui/confetti";
import { Name } from "@/app/_ui/name";
import { TOP } from "@/lib/server/classes/leaderboards";
import { readReport } from "@/lib/server/classes/report";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";
import type { LeaderboardRow } from "@/lib/server/standings/leaderboard";

/** The podium's steps, from first place down. Second stands before first, as at a ceremony. */
const STEPS = [
  { rank: 1, label: "1st", block: "h-[12em] bg-player", order: "" },
  { rank: 2, label: "2nd", block: "h-[9em] bg-opponent", order: "-order-1" },
  { rank: 3, label: "3rd", block: "h-[6em] bg-muted", order: "" },
] as const;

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
        {STEPS.map((step) => (
          <Step key={step.rank} step={step} rows={rows.filter(({ rank }) => rank === step.rank)} />
        ))}
      </ol>
    </div>
  );
}

/** One step of the podium with those who stand on it. With nobody on it, it is left out. */
function Step({ step, rows }: { step: (typeof STEPS)[number]; rows: LeaderboardRow[] }): ReactNode {
  const score = rows[0]?.score;
  if (score === undefined) return null;
  return (
    <li className={`@container grid grid-cols-1 ${step.order}`}>
      <p
        className={`tile order-last grid content-center rounded-t-3xl font-extrabold text-paper ${step.block}`}
      >
        <span className="text-[2.2em]/none">{step.label}</span> <span>{score} right</span>
      </p>{" "}
      <Winners names={rows.map(({ name }) => name)} />
    </li>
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
export async function MostMissed({ teacher }: { teacher: TeacherRights }): Promise<ReactNode> {
  const { missed } = await readReport(context(), teacher);
  return (
    <>
      <h2 className="text-[1.6em]">{missed.length > 0 ? "Most missed" : "Nothing missed yet"}</h2>
      <div className="self-center [&_a]:py-[0.8em] [&_a]:text-[0.9em] [&_li]:max-w-none [&_li]:basis-2/5 [&_strong]:text-[3em]/tight">
        <Missed puzzles={missed} />
      </div>
    </>
  );
}
