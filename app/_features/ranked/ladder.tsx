import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { occasionAt } from "@/app/_features/account/occasions";
import { Link } from "@/app/_ui/link";
import { strong } from "@/app/_ui/tags";
import type { Translate } from "@/app/_ui/words/words";
import { LEVELS } from "@/lib/modes/ladder";
import { RUN_TO_PASS, runOn } from "@/lib/modes/runs";
import { describeNovelty, nameLevel } from "./levels";
import { PlayButton } from "./play-button";
import { RunDots } from "./run-dots";
import type { GameFacts, ModeResult } from "./view";

/** The result of a ladder game. */
export const ladder: ModeResult = {
  Summary,
  Onward,
  occasionOf: ({ report }) => (report ? occasionAt("levels", report.after.score) : null),
};

/** The banner for a player who has passed every level. */
export function Summit(): ReactNode {
  const t = useTranslations();
  return (
    <div className="tile rounded-3xl bg-player px-5 py-4 text-center text-paper">
      <p aria-hidden dir="ltr" className="text-4xl font-extrabold tracking-tighter">
        ▲ {LEVELS.length}/{LEVELS.length}
      </p>
      <h2>{t("ranked.result.ladder.completeTitle")}</h2>
      <p className="text-sm">{t("ranked.result.ladder.completeText")}</p>
    </div>
  );
}

/** What the result did to the player's run of wins, and what comes after a level that is passed. */
function Summary({ game, earlier }: GameFacts): ReactNode {
  const t = useTranslations();
  const runBefore = runOn(game.stage, earlier);
  const run = runOn(game.stage, [...earlier, game]);
  const next = game.stage + 1;
  if (run === RUN_TO_PASS && next > LEVELS.length) return <Summit />;
  const headline = describeRun(t, game.stage, runBefore, run);
  return (
    <div>
      <RunDots run={run} size="size-7" />
      <p className="text-2xl font-extrabold tracking-tight">{headline}</p>
      {run === 0 && <p className="text-muted">{t("ranked.result.ladder.goal")}</p>}
      {run === RUN_TO_PASS && (
        <p className="text-muted">
          {t.rich("ranked.result.ladder.nextLevel", { level: nameLevel(t, next), strong })}{" "}
          {describeNovelty(t, next)}
        </p>
      )}
    </div>
  );
}

/** Describes the player's wins in a row after a game on a level. */
function describeRun(t: Translate, level: number, runBefore: number, run: number): string {
  if (run === 0) {
    return runBefore > 0
      ? t("ranked.result.ladder.runLost", { run: runBefore })
      : t("ranked.result.ladder.noWins");
  }
  if (run === 1) return t("ranked.result.ladder.oneWin");
  if (run === 2) return t("ranked.result.ladder.twoWins");
  return t("ranked.result.ladder.passed", { level });
}

/**
 * The button for the next game, a new run or the next level. After the last level, it links to the
 * daily set.
 */
function Onward({ game, earlier }: GameFacts): ReactNode {
  const t = useTranslations();
  const run = runOn(game.stage, [...earlier, game]);
  if (run === RUN_TO_PASS && game.stage === LEVELS.length) {
    return (
      <Link href="/daily" className="button primary">
        {t("ranked.result.ladder.dailyLink")}
      </Link>
    );
  }
  return <PlayButton request={{ mode: "ladder" }} label={labelNextGame(t, game.stage, run)} />;
}

/** Labels the button that starts the next game, given the run on the level just played. */
function labelNextGame(t: Translate, level: number, run: number): string {
  if (run === RUN_TO_PASS) return t("ranked.result.ladder.startLevel", { level: level + 1 });
  return run > 0 ? t("ui.actions.nextGame") : t("ranked.result.newRun");
}
