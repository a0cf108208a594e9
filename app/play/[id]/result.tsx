import type { ReactNode } from "react";
import type { RankedGame } from "@/lib/ranking/ranked-game";
import type { Place, Report } from "@/lib/server/standings/record";
import { GuestOffer } from "../../_components/guest-offer";
import { VIEWS } from "../../_components/modes/views";

/** What the mode calls its score, and the result's report or else the player's present place. */
type Props = { name: string; guest?: boolean; report?: Report; place?: Place };

/** Says what the result did to the score and rank or, on a later visit, where they stand. */
export function ScoreLine({ name, guest, report, place }: Props): ReactNode {
  const now = report?.after ?? place;
  if (!now) return null;
  return (
    <p className="mt-2 text-sm text-muted">
      {name}: <Figure before={report?.before?.score} now={now.score} />.{" "}
      {guest ? "You would rank" : "Rank"}: <Figure before={report?.before?.rank} now={now.rank} />.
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
export function Afterwards({ game, remind }: { game: RankedGame; remind?: boolean }): ReactNode {
  const view = VIEWS[game.mode];
  const review = (
    <a href={`/play/${game.id}/review`} className="button">
      Review
    </a>
  );
  return (
    <>
      <view.NextSteps game={game} review={review} />
      <GuestOffer />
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
