import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { occasionAt } from "@/app/_features/account/occasions";
import { linkTo } from "@/app/_ui/tags";
import { latestStretch, STRETCH } from "@/lib/modes/classic";
import { countWins, type Result } from "@/lib/modes/ranked-game";
import type { RankChange } from "@/lib/server/scores/record";
import { PlayButton } from "./play-button";
import type { GameFacts, ModeResult } from "./view";

const WINS_BEFORE_LADDER: number = 3;

/** The result of a classic game. */
export const classic: ModeResult = {
  Summary,
  Onward,
  occasionOf: ({ report }) => (report ? occasionAt("wins", report.after.score) : null),
};

/** The new score if the game raised it, and otherwise the player's recent games. */
function Summary({ game, earlier, later, report }: GameFacts): ReactNode {
  const scoreRose = report && report.after.score > (report.before?.score ?? 0);
  if (scoreRose) return <NewScore change={report} />;
  return <RecentGames games={latestStretch([...earlier, game, ...later])} />;
}

/** Leads to another game. */
function Onward(): ReactNode {
  const t = useTranslations();
  return <PlayButton request={{ mode: "classic" }} label={t("ui.actions.playAgain")} />;
}

/** A dot for each recent game, and how many were won. With no win yet, what to aim for. */
function RecentGames({ games }: { games: Result[] }): ReactNode {
  const t = useTranslations();
  if (countWins(games) === 0) {
    return <p className="text-muted">{t("ranked.result.classic.goal", { games: STRETCH })}</p>;
  }
  return (
    <div>
      <div aria-hidden className="mx-auto mb-2 flex max-w-64 flex-wrap justify-center gap-1">
        {games.map(({ outcome }, index) => (
          <i key={index} className={`dot size-3 ${outcome === "won" ? "won" : ""}`} />
        ))}
      </div>
      <p className="font-semibold">
        {t("ranked.result.classic.recentWins", { wins: countWins(games), games: games.length })}
      </p>
    </div>
  );
}

/** What the player now has, where that puts them if they are listed, and what to aim for next. */
function NewScore({ change: { after, listed } }: { change: RankChange }): ReactNode {
  const t = useTranslations();
  const { score, rank } = after;
  return (
    <div>
      <p className="text-lg/snug font-bold">
        {score === 1
          ? t("ranked.result.classic.firstWin")
          : t("ranked.result.classic.newBest", { score, games: STRETCH })}{" "}
        {listed && t("ranked.result.classic.place", { rank })}
      </p>{" "}
      <p className="text-sm text-muted">
        {score < WINS_BEFORE_LADDER
          ? t("ranked.result.classic.goal", { games: STRETCH })
          : t.rich("ranked.result.classic.ladderOffer", { link: linkTo("/ladder") })}
      </p>
    </div>
  );
}
