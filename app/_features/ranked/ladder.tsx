import { useTranslations } from "next-intl";
import type { PropsWithChildren, ReactNode } from "react";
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
    <Milestone level={LEVELS.length} title={t("ranked.result.ladder.completeTitle")}>
      {t("ranked.result.ladder.completeText")}
    </Milestone>
  );
}

/** The banner for a level that is passed: how high the player has climbed, and what lies ahead. */
function Milestone({
  level,
  title,
  children,
}: PropsWithChildren<{ level: number; title: string }>): ReactNode {
  return (
    <div
      data-theme="ladder"
      className="tile rounded-3xl bg-player px-3 py-2.5 text-center text-paper"
    >
      <div className="flex flex-wrap items-baseline justify-center gap-x-3">
        <p
          aria-hidden
          dir="ltr"
          className="text-2xl font-extrabold tracking-tighter tall:w-full tall:text-4xl"
        >
          ▲ {level}/{LEVELS.length}
        </p>
        <h2>{title}</h2>
      </div>
      <p className="text-sm">{children}</p>
    </div>
  );
}

/** What the result did to the player's run of wins. */
function Summary({ game, earlier }: GameFacts): ReactNode {
  const t = useTranslations();
  const runBefore = runOn(game.stage, earlier);
  const run = runOn(game.stage, [...earlier, game]);
  if (run === RUN_TO_PASS) return <Passed level={game.stage} />;
  return (
    <div>
      <RunDots run={run} size="size-7" />
      <p className="text-2xl font-extrabold tracking-tight">{describeRun(t, runBefore, run)}</p>
      {run === 0 && <p className="text-muted">{t("ranked.result.ladder.goal")}</p>}
    </div>
  );
}

/** Marks a level as passed, and says what is new in the next. */
function Passed({ level }: { level: number }): ReactNode {
  const t = useTranslations();
  if (level === LEVELS.length) return <Summit />;
  const next = level + 1;
  return (
    <Milestone level={level} title={t("ranked.result.ladder.passed", { level })}>
      {t.rich("ranked.result.ladder.nextLevel", { level: nameLevel(t, next), strong })}{" "}
      {describeNovelty(t, next)}
    </Milestone>
  );
}

/** Describes the player's wins in a row on a level that is not yet passed. */
function describeRun(t: Translate, runBefore: number, run: number): string {
  if (run === 0) {
    return runBefore > 0
      ? t("ranked.result.ladder.runLost", { run: runBefore })
      : t("ranked.result.ladder.noWins");
  }
  return run === 1 ? t("ranked.result.ladder.oneWin") : t("ranked.result.ladder.twoWins");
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
