import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { occasionAt } from "@/app/_features/account/occasions";
import { Figure } from "@/app/_ui/figure";
import { latestStretch } from "@/lib/modes/classic";
import { countWins, type Result } from "@/lib/modes/ranked-game";
import type { RankChange } from "@/lib/server/scores/record";
import { PlayButton } from "./play-button";
import type { GameFacts, ModeResult } from "./view";

/** The result of a classic game. */
export const classic: ModeResult = {
  Summary,
  Onward,
  occasionOf: ({ report }) => (report ? occasionAt("wins", report.after.score) : null),
};

/** The score and rank if the game changed the score, and otherwise the player's recent games. */
function Summary({ game, earlier, later, report }: GameFacts): ReactNode {
  const scoreChanged = report && report.before?.score !== report.after.score;
  if (scoreChanged) return <NewScore change={report} />;
  return <RecentGames games={latestStretch([...earlier, game, ...later])} />;
}

/** Leads to another game. */
function Onward(): ReactNode {
  const t = useTranslations();
  return <PlayButton request={{ mode: "classic" }} label={t("ui.actions.playAgain")} />;
}

/** A dot for each recent game, and how many were won. */
function RecentGames({ games }: { games: Result[] }): ReactNode {
  const t = useTranslations();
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

/** The new score and, for a listed player whose rank has changed, the new rank. */
function NewScore({ change }: { change: RankChange }): ReactNode {
  const t = useTranslations();
  const { before, after, listed } = change;
  return (
    <div className="flex justify-center gap-10">
      <Figure
        label={t("ranked.result.classic.score")}
        value={after.score}
        note={before && t("ranked.result.classic.scoreRise", { before: before.score })}
      />
      {listed && before?.rank !== after.rank && (
        <Figure
          label={t("ranked.result.classic.rank")}
          value={after.rank}
          note={before && t("ranked.result.classic.rankRise", { before: before.rank })}
        />
      )}
    </div>
  );
}
