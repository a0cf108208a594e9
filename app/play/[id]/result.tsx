import type { ReactNode } from "react";
import { GAMES_A_DAY } from "@/lib/ranking/daily";
import type { Mode, RankedGame } from "@/lib/ranking/ranked-game";
import type { Place, Report } from "@/lib/server/standings/record";
import { PlayButton } from "../../_components/play-button";

const SCORE_NAMES: Record<Mode, string> = {
  classic: "Score",
  ladder: "Levels passed",
  daily: "Wins in this set",
};

/** Says what the result did to the score and rank or, on a later visit, where they stand. */
export function ScoreLine({
  mode,
  report,
  place,
}: {
  mode: Mode;
  report?: Report;
  place?: Place;
}): ReactNode {
  const now = report?.after ?? place;
  if (!now) return null;
  return (
    <p className="mt-2 text-sm text-muted">
      {SCORE_NAMES[mode]}: <Figure before={report?.before?.score} now={now.score} />. Rank:{" "}
      <Figure before={report?.before?.rank} now={now.rank} />.
      {report?.before === null && " You are on the leaderboard."}
    </p>
  );
}

/** A figure, and what it was before the game. */
function Figure({ before, now }: { before?: number; now: number }): ReactNode {
  const change = before === now ? " (no change)" : `, up from ${before?.toLocaleString("en")}`;
  return (
    <>
      <strong className="text-ink">{now.toLocaleString("en")}</strong>
      {before !== undefined && change}
    </>
  );
}

/** What to do after a ranked game. */
export function NextSteps({ game, remind }: { game: RankedGame; remind?: boolean }): ReactNode {
  return (
    <>
      <Onward game={game} />
      <a href={`/play/${game.id}/review`} className="button">
        Review
      </a>
      {game.mode === "ladder" && (
        <a href="/ladder" className="link w-full py-1">
          See your run
        </a>
      )}
      {remind && (
        <p className="mt-2 w-full text-sm text-muted">
          In case you ever forget your password,{" "}
          <a href="/account#recovery" className="link">
            create a recovery code
          </a>
          .
        </p>
      )}
    </>
  );
}

/** The main way on: another game of the mode, or the day's result after the last of its set. */
function Onward({ game: { mode, stage, day } }: { game: RankedGame }): ReactNode {
  if (mode !== "daily") return <PlayButton request={{ mode }} label="Play again" />;
  if (stage < GAMES_A_DAY) return <PlayButton request={{ mode, day: day! }} label="Next game" />;
  return (
    <a href="/daily" className="button primary">
      Your day
    </a>
  );
}
