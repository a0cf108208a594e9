import type { PropsWithChildren, ReactNode } from "react";
import { ClassList } from "@/app/_classes/class-list";
import { DuelList } from "@/app/_duels/duel-list";
import { Marks } from "@/app/_modes/day";
import { GameList } from "@/app/_modes/game-list";
import { RunDots } from "@/app/_modes/ladder";
import { Link } from "@/app/_ui/link";
import { titleLevel } from "@/app/_words/levels";
import { counted } from "@/app/_words/phrases";
import { dayOf } from "@/lib/calendar";
import { GAMES_A_DAY } from "@/lib/ranking/daily";
import { climbOf, LEVELS } from "@/lib/ranking/ladder";
import { countWins, type RankedGame } from "@/lib/ranking/ranked-game";
import { listClasses } from "@/lib/server/classes/classes";
import { context } from "@/lib/server/context";
import { openDuels } from "@/lib/server/duels/lists";
import { readStreak } from "@/lib/server/games/days";
import { currentGames, unfinishedGames } from "@/lib/server/games/store";

/** What is waiting for the player: unfinished games, today's set, the streak and the next level. */
export async function Waiting({ playerId }: { playerId?: number }): Promise<ReactNode> {
  const [{ db }, today] = [context(), dayOf(context().now())];
  const [unfinished, latest, streak, ladder, duels, classes] = playerId
    ? await Promise.all([
        unfinishedGames(db, playerId),
        currentGames(db, playerId, "daily"),
        readStreak(db, playerId, today),
        currentGames(db, playerId, "ladder"),
        openDuels(db, playerId, context().now()),
        listClasses(db, playerId),
      ])
    : [[], [], 0, [], [], []];
  const daily = latest.filter(({ day }) => day === today);
  const { passed, run } = climbOf(ladder);
  const top = passed === LEVELS.length;
  return (
    <>
      <ClassList classes={classes} />
      <DuelList title="Your duels" duels={duels} />
      <GameList title="Your unfinished games" games={unfinished} />
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        <Way
          href="/daily"
          title="Today's set"
          text={describeSet(daily) + (streak ? ` Streak: ${counted(streak, "day")}.` : "")}
        >
          <Marks
            games={daily.map(({ outcome }) => ({ outcome }))}
            size="size-7 rounded-lg text-sm"
          />
        </Way>
        <Way
          href="/ladder"
          title="The ladder"
          text={top ? "You have passed all twelve levels." : titleLevel(passed + 1)}
        >
          <RunDots run={top ? 3 : run} size="size-7" />
        </Way>
        <Way href="/duel" title="Play a friend" text="Send a link, and play someone far away." />
        <Way
          href="/sprint"
          title="Sprint"
          text="One minute, three lives. The best run of the week is there to be won."
        />
        <Way
          href="/practice"
          title="Practice"
          text="Hints, undo and other rules, alone or with someone beside you."
        />
        <Way href="/learn" title="The pattern" text="Some numbers can't be won. Work out which." />
      </div>
    </>
  );
}

/** A card that leads to one way to play. The whole of it is the link. */
function Way({
  href,
  title,
  text,
  children,
}: PropsWithChildren<Record<"href" | "title" | "text", string>>): ReactNode {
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

/** Says how far through today's set the player is. */
function describeSet(games: RankedGame[]): string {
  const left = GAMES_A_DAY - games.filter(({ outcome }) => outcome).length;
  return left === 0
    ? `Done: you won ${countWins(games)} of ${GAMES_A_DAY}.`
    : `${counted(left, "game")} to play.`;
}
