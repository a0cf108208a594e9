import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Missed } from "@/app/_features/progress/missed";
import { Confetti } from "@/app/_ui/confetti";
import { Name } from "@/app/_ui/name";
import { TOP } from "@/lib/classes/limits";
import type { MissedPuzzle } from "@/lib/progress/decisions";
import type { WallScore } from "@/lib/server/classes/leaderboards";

/** The podium's steps, from first place down. Second stands before first, as at a ceremony. */
const STEPS = [
  { rank: 1, block: "h-[12em] bg-player", order: "" },
  { rank: 2, block: "h-[9em] bg-opponent", order: "-order-1" },
  { rank: 3, block: "h-[6em] bg-muted", order: "" },
] as const;

/** The best scores, in large type. */
export function TopTen({ scores }: { scores: WallScore[] }): ReactNode {
  const t = useTranslations();
  if (scores.length === 0) {
    return (
      <p className="self-center text-center text-[1.5em] text-muted">
        {t("classes.projector.leaderboard.empty")}
      </p>
    );
  }
  return (
    <ol className="grid auto-rows-[minmax(0,1.55em)] divide-y divide-line text-[1.3em]/none font-bold">
      {scores.slice(0, TOP).map(({ rank, name, score }) => (
        <li
          key={name}
          className="grid grid-cols-[1.8em_minmax(0,1fr)_auto] items-center tabular-nums"
        >
          <span className="text-muted">{rank}</span>{" "}
          <span className="leading-tight whitespace-nowrap">
            <Name>{name}</Name>
          </span>{" "}
          <span className="font-extrabold text-player">{score}</span>
        </li>
      ))}
    </ol>
  );
}

/** Some scores, and whether they are points rather than right answers. */
type PodiumProps = { scores: WallScore[]; inPoints: boolean };

/** The first three places. Those who tie share a step. */
export function Podium({ scores, inPoints }: PodiumProps): ReactNode {
  const t = useTranslations();
  if (scores.length === 0) return <TopTen scores={scores} />;
  return (
    <div className="relative self-end">
      <Confetti />
      <ol
        aria-label={t("classes.projector.podium.label")}
        className="grid auto-cols-[32%] grid-flow-col items-end justify-center gap-[2%] text-center"
      >
        {STEPS.map((step) => (
          <Step
            key={step.rank}
            step={step}
            inPoints={inPoints}
            scores={scores.filter(({ rank }) => rank === step.rank)}
          />
        ))}
      </ol>
    </div>
  );
}

/** One step of the podium with those who stand on it. With nobody on it, it is left out. */
function Step({
  step,
  scores,
  inPoints,
}: PodiumProps & { step: (typeof STEPS)[number] }): ReactNode {
  const t = useTranslations();
  const score = scores[0]?.score;
  if (score === undefined) return null;
  return (
    <li className={`@container grid grid-cols-1 ${step.order}`}>
      <p
        className={`tile order-last grid content-center rounded-t-3xl font-extrabold text-paper ${step.block}`}
      >
        <span className="text-[2.2em]/none">
          {t("classes.projector.podium.place", { rank: step.rank })}
        </span>{" "}
        <span>
          {inPoints
            ? t("classes.projector.podium.points", { score })
            : t("classes.projector.podium.rightAnswers", { score })}
        </span>
      </p>{" "}
      <Winners names={scores.map(({ name }) => name)} />
    </li>
  );
}

/** The names on one step, as large as they can be with no word broken. */
function Winners({ names }: { names: string[] }): ReactNode {
  const t = useTranslations();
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
      {names.length > TOP &&
        t("classes.projector.leaderboard.more", { others: names.length - TOP })}
    </p>
  );
}

/** The numbers that the class misses most, with nobody's name beside them. */
export function MostMissed({ missed }: { missed: MissedPuzzle[] }): ReactNode {
  const t = useTranslations();
  return (
    <>
      <h2 className="text-[1.6em]">
        {missed.length > 0
          ? t("classes.projector.missed.title")
          : t("classes.projector.missed.empty")}
      </h2>
      <div className="self-center [&_a]:py-[0.8em] [&_a]:text-[0.9em] [&_li]:max-w-none [&_li]:basis-2/5 [&_strong]:text-[3em]/tight">
        <Missed puzzles={missed} />
      </div>
    </>
  );
}
