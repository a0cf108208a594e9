import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { RulesLine, RuleSymbols } from "@/app/_features/board/rules-line";
import { describePosition } from "@/app/_features/board/words/phrases";
import { NewestTasks, TaskCard } from "@/app/_features/classes/tasks/task-card";
import { StreakWarning } from "@/app/_features/ranked/countdown";
import { describeNovelty, titleLevel } from "@/app/_features/ranked/levels";
import { Marks } from "@/app/_features/ranked/marks";
import { PlayButton } from "@/app/_features/ranked/play-button";
import { RunDots } from "@/app/_features/ranked/run-dots";
import { VIEWS } from "@/app/_features/ranked/views";
import { Link } from "@/app/_ui/link";
import { nameTag } from "@/app/_ui/tags";
import { useWords } from "@/app/_ui/words/words";
import { positionOf } from "@/lib/game/game";
import { fixedRulesOf } from "@/lib/modes/daily";
import { isDayOfTiles } from "@/lib/modes/daily-games";
import type { Climb } from "@/lib/modes/ladder";
import type { RankedGame } from "@/lib/modes/ranked-game";
import type { OwnDuel } from "@/lib/server/duels/store";
import type { Overview } from "@/lib/server/home/overview";
import { isStreakAtRisk, nextStepOf, type NextStep } from "./next-step";

const MAIN: string = "button primary large w-full sm:min-w-48";

/**
 * For a returning player: the one thing to do next, any streak that is about to end, and a classic
 * game.
 */
export function WelcomeBack({ overview }: { overview: Overview }): ReactNode {
  const t = useTranslations();
  const step = nextStepOf(overview);
  const leadingTask = step.kind === "task" ? step.task : undefined;
  return (
    <div className="grid grid-cols-1 gap-4 pt-6 short:gap-2 short:pt-2">
      <h1 className="short:text-2xl">{t("home.nextStep.title")}</h1>
      <Lead step={step} overview={overview} />
      {isStreakAtRisk(overview) && <StreakWarning streak={overview.streak} {...overview.dayEnd} />}
      {step.kind !== "classic" && (
        <div className="grid grid-cols-[1fr_auto] items-center gap-3 sm:flex">
          <p className="text-muted">{t("home.nextStep.classicOffer")}</p>
          <PlayButton
            request={{ mode: "classic" }}
            label={leadingTask ? t("ui.labels.classicGame") : t("ui.actions.play")}
            buttonClass="button whitespace-nowrap"
          />
        </div>
      )}
      {leadingTask && <NewestTasks tasks={overview.tasks.filter((task) => task !== leadingTask)} />}
    </div>
  );
}

/** The card for the next step, with the page's main button. */
function Lead({ step, overview }: { step: NextStep; overview: Overview }): ReactNode {
  switch (step.kind) {
    case "task":
      return <TaskCard task={step.task} />;
    case "duel":
      return <WaitingDuel own={step.own} />;
    case "game":
      return <WaitingGame game={step.game} />;
    case "daily":
      return <DailySet overview={overview} />;
    case "ladder":
      return <NextLevel {...step.climb} />;
    case "classic":
      return <PlayButton request={{ mode: "classic" }} buttonClass={MAIN} />;
  }
}

/** A card's small heading, title and button, and any content under the title. */
type CardProps = { eyebrow: string; title: ReactNode; button: ReactNode; children?: ReactNode };

/** The layout that the next-step cards share. */
function LeadCard({ eyebrow, title, button, children }: CardProps): ReactNode {
  return (
    <section className="card grid grid-cols-1 items-center gap-4 border-2 border-player sm:grid-cols-[minmax(0,1fr)_auto] short:py-3">
      <div className="grid grid-cols-1 justify-items-start gap-2">
        <h2 className="max-w-full text-3xl font-extrabold">
          <span className="eyebrow block">{eyebrow}</span> {title}
        </h2>
        {children}
      </div>
      {button}
    </section>
  );
}

/** A duel in which the other player is waiting. */
function WaitingDuel({ own }: { own: OwnDuel }): ReactNode {
  const t = useTranslations();
  return (
    <LeadCard
      eyebrow={t("home.nextStep.duelEyebrow")}
      title={t.rich("home.nextStep.duelTitle", {
        name: nameTag(own.other ?? t("board.seats.subjects.former")),
      })}
      button={
        <Link href={`/duel/${own.token}`} className={MAIN}>
          {t("ui.actions.carryOn")}
        </Link>
      }
    />
  );
}

/** The card for the unfinished game that was started most recently. */
function WaitingGame({ game }: { game: RankedGame }): ReactNode {
  const words = useWords();
  const { t } = words;
  return (
    <LeadCard
      eyebrow={VIEWS[game.mode].title(words, game)}
      title={t("home.nextStep.openGame", { position: describePosition(t, positionOf(game)) })}
      button={
        <Link href={`/play/${game.id}`} className={MAIN}>
          {t("ui.actions.carryOn")}
        </Link>
      }
    >
      <RuleSymbols rules={game.rules} />
    </LeadCard>
  );
}

/** Today's rules, and how far the player has got. */
function DailySet({ overview: { today, todaysGames } }: { overview: Overview }): ReactNode {
  const t = useTranslations();
  return (
    <LeadCard
      eyebrow={t("home.nextStep.dailyEyebrow")}
      title={t("shell.places.daily")}
      button={
        <PlayButton
          request={{ mode: "daily", day: today }}
          label={t("home.nextStep.playDaily")}
          buttonClass={MAIN}
        />
      }
    >
      {isDayOfTiles(today) ? (
        <p className="text-muted">{t("ranked.daily.tiles")}</p>
      ) : (
        <RulesLine rules={fixedRulesOf(today)} className="text-muted" />
      )}
      {todaysGames.length > 0 && <Marks games={todaysGames} size="size-9 rounded-xl text-lg" />}
    </LeadCard>
  );
}

/** The ladder's next level. */
function NextLevel({ passed, run }: Climb): ReactNode {
  const t = useTranslations();
  return (
    <LeadCard
      eyebrow={t("shell.places.ladder")}
      title={titleLevel(t, passed + 1)}
      button={
        <PlayButton
          request={{ mode: "ladder" }}
          label={t("home.nextStep.playLevel", { level: passed + 1 })}
          buttonClass={MAIN}
        />
      }
    >
      <p className="text-muted">{describeNovelty(t, passed + 1)}</p>
      <RunDots run={run} size="size-6" />
    </LeadCard>
  );
}
