import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import { LEVEL_WORDS, titleLevel } from "@/app/_words/levels";
import { range } from "@/lib/range";
import { RUN_TO_PASS, runOn } from "@/lib/ranking/ladder";
import { PlayButton } from "./play-button";
import type { GameFacts, ModeView } from "./view";

/** The ladder, as players see it. */
export const ladder: ModeView<"ladder"> = {
  title: ({ stage }) => titleLevel(stage),
  digits: true,
  leaderboards: {
    ladder: { label: "Ladder", scoring: "the number of ladder levels that you have passed" },
  },
  Badge: ({ game, earlier }) => <RunDots run={runOn(game.stage, earlier)} size="size-3.5" />,
  Summary,
  Onward,
};

/** The wins in a row, as three dots. */
export function RunDots({ run, size }: { run: number; size: string }): ReactNode {
  return (
    <span
      role="img"
      aria-label={`${run} of ${RUN_TO_PASS} wins in a row`}
      className="inline-flex gap-1.5"
    >
      {range(1, RUN_TO_PASS).map((n) => (
        <i key={n} className={`dot ${size} ${n <= run ? "won" : ""}`} />
      ))}
    </span>
  );
}

/** The finish, for a player who has passed every level. */
export function Summit(): ReactNode {
  return (
    <div className="tile rounded-3xl bg-player px-5 py-4 text-center text-paper">
      <p aria-hidden className="text-4xl font-extrabold tracking-tighter">
        ▲ 12/12
      </p>
      <h2>You have climbed the whole ladder</h2>
      <p className="text-sm">Twelve levels against a computer that never slips.</p>
    </div>
  );
}

/** What the result did to the run: one nearer, lost, a level passed, or the summit. */
function Summary({ game, earlier }: GameFacts): ReactNode {
  const [before, run] = [runOn(game.stage, earlier), runOn(game.stage, [...earlier, game])];
  const next = LEVEL_WORDS[game.stage];
  if (run === RUN_TO_PASS && !next) return <Summit />;
  const lost = before > 0 ? `Your run of ${before} is lost` : "0 of 3";
  const headline = [lost, "1 of 3: two more", "2 of 3: one more", `Level ${game.stage} passed`][
    run
  ];
  return (
    <div>
      <RunDots run={run} size="size-7" />
      <p className="text-2xl font-extrabold tracking-tight">{headline}</p>
      {run === 0 && <p className="text-muted">Three wins in a row pass this level.</p>}
      {run === RUN_TO_PASS && (
        <p className="text-muted">
          Next is <strong className="text-ink">{next?.name}</strong>. {next?.novelty}
        </p>
      )}
    </div>
  );
}

/** Leads to the run's next game, a new run, the next level or, from the summit, the daily set. */
function Onward({ game, earlier }: GameFacts): ReactNode {
  const run = runOn(game.stage, [...earlier, game]);
  if (run === RUN_TO_PASS && game.stage === LEVEL_WORDS.length) {
    return (
      <Link href="/daily" className="button primary">
        Try today&apos;s set
      </Link>
    );
  }
  const label =
    run === RUN_TO_PASS
      ? `Start level ${game.stage + 1}`
      : run > 0
        ? "Next game"
        : "Start a new run";
  return <PlayButton request={{ mode: "ladder" }} label={label} />;
}
