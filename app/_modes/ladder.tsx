import type { ReactNode } from "react";
import { occasionAt } from "@/app/_account/occasions";
import { Link } from "@/app/_ui/link";
import { LEVEL_WORDS } from "@/app/_words/levels";
import { RUN_TO_PASS, runOn } from "@/lib/ranking/ladder";
import { PlayButton } from "./play-button";
import { RunDots } from "./run-dots";
import type { GameFacts, ModeResult } from "./view";

/** The result of a ladder game. */
export const ladder: ModeResult = {
  Summary,
  Onward,
  occasionOf: ({ report }) => (report ? occasionAt("levels", report.after.score) : null),
};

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

/** What the result did to the player's run of wins, and what comes after a level that is passed. */
function Summary({ game, earlier }: GameFacts): ReactNode {
  const runBefore = runOn(game.stage, earlier);
  const run = runOn(game.stage, [...earlier, game]);
  // Levels are counted from 1 and the list from 0, so this is the level after the game's.
  const next = LEVEL_WORDS[game.stage];
  if (run === RUN_TO_PASS && !next) return <Summit />;
  const headline = describeRun(game.stage, runBefore, run);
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

/** Says how a run stands after a game on some level. */
function describeRun(level: number, runBefore: number, run: number): string {
  if (run === 0) return runBefore > 0 ? `Your run of ${runBefore} is lost` : "0 of 3";
  if (run === 1) return "1 of 3: two more";
  if (run === 2) return "2 of 3: one more";
  return `Level ${level} passed`;
}

/** Leads to the run's next game, a new run, the next level or, from the summit, the daily set. */
function Onward({ game, earlier }: GameFacts): ReactNode {
  const run = runOn(game.stage, [...earlier, game]);
  if (run === RUN_TO_PASS && game.stage === LEVEL_WORDS.length) {
    return (
      <Link href="/daily" className="button primary">
        Try the daily set
      </Link>
    );
  }
  return <PlayButton request={{ mode: "ladder" }} label={labelNextGame(game.stage, run)} />;
}

/** Labels the button that starts the next game, given the run on the level just played. */
function labelNextGame(level: number, run: number): string {
  if (run === RUN_TO_PASS) return `Start level ${level + 1}`;
  return run > 0 ? "Next game" : "Start a new run";
}
