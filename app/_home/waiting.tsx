import type { ReactNode } from "react";
import { ClassList } from "@/app/_classes/class-list";
import { DuelList } from "@/app/_duels/duel-list";
import { GameList } from "@/app/_modes/game-list";
import { Marks } from "@/app/_modes/marks";
import { RunDots } from "@/app/_modes/run-dots";
import { Link } from "@/app/_ui/link";
import { titleLevel } from "@/app/_words/levels";
import { counted } from "@/app/_words/phrases";
import { GAMES_A_DAY, gamesLeft } from "@/lib/ranking/daily";
import { climbOf, LEVELS, RUN_TO_PASS } from "@/lib/ranking/ladder";
import { countWins, type RankedGame } from "@/lib/ranking/ranked-game";
import type { Overview } from "@/lib/server/overview";

/** The player's classes, duels and unfinished games, and then every way to play. */
export function Waiting({ overview }: { overview: Overview }): ReactNode {
  const { unfinished, todaysGames, streak, ladderGames, duels, classes } = overview;
  const { passed, run } = climbOf(ladderGames);
  const passedAll = passed === LEVELS.length;
  // Without their ids the tiles are not links, which they can't be inside a card that is one.
  const outcomes = todaysGames.map(({ outcome }) => ({ outcome }));
  return (
    <>
      <ClassList classes={classes} />
      <DuelList title="Your duels" duels={duels} />
      <GameList title="Your unfinished games" games={unfinished} />
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        <LinkCard href="/daily" title="Daily set" text={describeToday(todaysGames, streak)}>
          <Marks games={outcomes} size="size-7 rounded-lg text-sm" />
        </LinkCard>
        <LinkCard
          href="/ladder"
          title="Ladder"
          text={passedAll ? "You have passed all twelve levels." : titleLevel(passed + 1)}
        >
          <RunDots run={passedAll ? RUN_TO_PASS : run} size="size-7" />
        </LinkCard>
        <LinkCard
          href="/duel"
          title="Play a friend"
          text="Send a link, and play someone far away."
        />
        <LinkCard
          href="/sprint"
          title="Sprint"
          text="One minute, three lives. The best run of the week is there to be won."
        />
        <LinkCard
          href="/practice"
          title="Practice"
          text="Hints, undo and other rules, alone or with someone beside you."
        />
        <LinkCard
          href="/learn"
          title="Work it out"
          text="Some numbers can't be won. Find out which."
        />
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
            <span aria-hidden className="text-player">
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
function describeToday(games: RankedGame[], streak: number): string {
  if (streak === 0) return describeSet(games);
  return `${describeSet(games)} Streak: ${counted(streak, "day")}.`;
}

/** Says how far through today's set the player is. */
function describeSet(games: RankedGame[]): string {
  const left = gamesLeft(games);
  return left === 0
    ? `Done: you won ${countWins(games)} of ${GAMES_A_DAY}.`
    : `${counted(left, "game")} to play.`;
}
