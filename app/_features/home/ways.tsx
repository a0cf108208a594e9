import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Emblem, type Theme } from "@/app/_features/emblems/emblem";
import { StreakWarning } from "@/app/_features/ranked/countdown";
import { titleLevel } from "@/app/_features/ranked/levels";
import { Link } from "@/app/_ui/link";
import type { Translate } from "@/app/_ui/words/words";
import { GAMES_A_DAY, gamesLeft } from "@/lib/modes/daily-games";
import { climbOf, LEVELS } from "@/lib/modes/ladder";
import { countWins } from "@/lib/modes/ranked-game";
import type { Overview } from "@/lib/server/home/overview";

/** A card for each other way to play, with how far the player has got, and links to practice. */
export function Ways({ overview }: { overview: Overview }): ReactNode {
  const t = useTranslations();
  const { todaysGames, streak, ladderGames, dayEnd } = overview;
  const { passed } = climbOf(ladderGames);
  const level = passed === LEVELS.length ? t("home.modes.ladderDone") : titleLevel(t, passed + 1);
  const isStreakAtRisk = streak > 0 && gamesLeft(todaysGames) > 0;
  return (
    <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
      <WayCard theme="daily" text={describeToday(t, overview)}>
        {isStreakAtRisk && <StreakWarning streak={streak} {...dayEnd} />}
      </WayCard>
      <WayCard theme="ladder" text={level} />
      <WayCard theme="sprint" text={t("home.modes.sprint")} />
      <WayCard theme="duel" text={t("home.modes.duel")} />
      {(["practice", "learn"] as const).map((place) => (
        <p key={place} className="px-1 text-muted">
          <Link href={`/${place}`} className="link block w-fit py-1">
            {t(`shell.places.${place}`)}
          </Link>{" "}
          {t(`home.modes.${place}`)}
        </p>
      ))}
    </div>
  );
}

/** A way to play, a line about it, and anything more. */
type CardProps = { theme: Exclude<Theme, "classic">; text: string; children?: ReactNode };

/** A card that leads to one way to play. The whole of it is the link. */
function WayCard({ theme, text, children }: CardProps): ReactNode {
  const t = useTranslations();
  return (
    <section
      data-theme={theme}
      className="card relative grid grid-cols-[auto_minmax(0,1fr)] items-center gap-4 border-player/25 bg-player/6 p-4 text-3xl hover:border-player"
    >
      <Emblem theme={theme} />
      <div className="text-base">
        <h2 className="text-player">
          <Link href={`/${theme}`} className="after:absolute after:inset-0">
            {t(`shell.places.${theme}`)}
          </Link>
        </h2>
        <p className="text-muted">{text}</p>
        {children}
      </div>
    </section>
  );
}

/** Says what the daily set is, or how far through it the player is and, once it is done, how long their streak is. */
function describeToday(t: Translate, { todaysGames, streak }: Overview): string {
  const left = gamesLeft(todaysGames);
  if (left === GAMES_A_DAY) return t("home.modes.daily.intro");
  if (left > 0) return t("home.modes.daily.gamesLeft", { left });
  const done = t("home.modes.daily.done", { score: countWins(todaysGames), total: GAMES_A_DAY });
  return `${done} ${t("home.modes.daily.streak", { streak })}`;
}
