import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ClassList } from "@/app/_features/classes/class-list";
import { DuelList } from "@/app/_features/duels/duel-list";
import { FollowDuels } from "@/app/_features/duels/follow-duels";
import { GameList } from "@/app/_features/ranked/game-list";
import { titleLevel } from "@/app/_features/ranked/levels";
import { Marks } from "@/app/_features/ranked/marks";
import { RunDots } from "@/app/_features/ranked/run-dots";
import { Link } from "@/app/_ui/link";
import type { Translate } from "@/app/_ui/words/words";
import { GAMES_A_DAY, gamesLeft } from "@/lib/modes/daily-games";
import { climbOf, LEVELS } from "@/lib/modes/ladder";
import { countWins, type RankedGame } from "@/lib/modes/ranked-game";
import { RUN_TO_PASS } from "@/lib/modes/runs";
import type { Overview } from "@/lib/server/home/overview";

/** The player's classes, duels and unfinished games, and then every way to play. */
export function Waiting({ overview }: { overview: Overview }): ReactNode {
  const t = useTranslations();
  const { unfinished, todaysGames, streak, ladderGames, duels, classes } = overview;
  const { passed, run } = climbOf(ladderGames);
  const passedAll = passed === LEVELS.length;
  // The ids are dropped so that the tiles aren't links, since the whole card is already a link.
  const outcomes = todaysGames.map(({ outcome }) => ({ outcome }));
  return (
    <>
      <ClassList classes={classes} />
      <DuelList title={t("home.waiting.duels")} duels={duels} />
      <FollowDuels duels={duels} />
      <GameList title={t("home.waiting.games")} games={unfinished} />
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        <LinkCard
          href="/daily"
          title={t("shell.places.daily")}
          text={describeToday(t, todaysGames, streak)}
        >
          <Marks games={outcomes} size="size-7 rounded-lg text-sm" />
        </LinkCard>
        <LinkCard
          href="/ladder"
          title={t("shell.places.ladder")}
          text={passedAll ? t("home.modes.ladderDone") : titleLevel(t, passed + 1)}
        >
          <RunDots run={passedAll ? RUN_TO_PASS : run} size="size-7" />
        </LinkCard>
        <LinkCard href="/duel" title={t("shell.places.duel")} text={t("home.modes.duel")} />
        <LinkCard href="/sprint" title={t("shell.places.sprint")} text={t("home.modes.sprint")} />
        <LinkCard
          href="/practice"
          title={t("shell.places.practice")}
          text={t("home.modes.practice")}
        />
        <LinkCard href="/learn" title={t("shell.places.learn")} text={t("home.modes.learn")} />
      </div>
    </>
  );
}

/** Where a card leads, what it says, and any picture of the player's progress there. */
type CardProps = { href: string; title: string; text: string; children?: ReactNode };

/** A card that leads to one way to play. The whole of it is the link. */
function LinkCard({ href, title, text, children }: CardProps): ReactNode {
  return (
    <section className="card relative grid content-between justify-items-start gap-2 py-4 hover:border-player">
      <div>
        <h2>
          <Link href={href} className="after:absolute after:inset-0">
            {title}{" "}
            <span aria-hidden className="inline-block text-player rtl:-scale-x-100">
              →
            </span>
          </Link>
        </h2>
        <p className="text-muted">{text}</p>
      </div>
      {children}
    </section>
  );
}

/** Says how today's set stands, and how long the player's streak is if they have one. */
function describeToday(t: Translate, games: RankedGame[], streak: number): string {
  if (streak === 0) return describeSet(t, games);
  return `${describeSet(t, games)} ${t("home.modes.daily.streak", { streak })}`;
}

/** Says how far through today's set the player is. */
function describeSet(t: Translate, games: RankedGame[]): string {
  const left = gamesLeft(games);
  return left === 0
    ? t("home.modes.daily.done", { score: countWins(games), total: GAMES_A_DAY })
    : t("home.modes.daily.gamesLeft", { left });
}
