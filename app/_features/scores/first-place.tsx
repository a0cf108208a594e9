import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Theme } from "@/app/_features/emblems/emblem";
import { PlayButton } from "@/app/_features/ranked/play-button";
import { Link } from "@/app/_ui/link";
import type { Leaderboard } from "@/lib/scores/leaderboards";

/** The way to play that each leaderboard ranks. */
export const THEMES: Record<Leaderboard, Theme> = {
  classic: "classic",
  ladder: "ladder",
  today: "daily",
  week: "daily",
  sprint: "sprint",
};

/** An empty leaderboard, as an invitation to be its first. A pupil can't be listed, so isn't invited. */
export function FirstPlace({
  leaderboard,
  isPupil,
}: {
  leaderboard: Leaderboard;
  isPupil: boolean;
}): ReactNode {
  const t = useTranslations();
  if (isPupil) return <p className="card text-center text-muted">{t("scores.table.empty")}</p>;
  const label = t("scores.firstPlace.link");
  return (
    <div className="card grid grid-cols-1 justify-items-center gap-3 text-center">
      <p aria-hidden className="flex items-end gap-1 *:w-12 *:rounded-t-lg">
        <i className="h-8 bg-player/20" />
        <b className="tile grid h-14 place-items-center bg-player text-3xl text-paper">1</b>
        <i className="h-5 bg-player/20" />
      </p>
      <p className="text-muted">
        <strong className="block text-xl text-ink">{t("scores.firstPlace.title")}</strong>{" "}
        {t(`scores.howToEnter.${leaderboard}`)}
      </p>
      {leaderboard === "classic" ? (
        <PlayButton request={{ mode: "classic" }} label={label} buttonClass="button" />
      ) : (
        <Link href={`/${THEMES[leaderboard]}`} className="button">
          {label}
        </Link>
      )}
    </div>
  );
}
