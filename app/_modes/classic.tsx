import type { ReactNode } from "react";
import { Figure } from "@/app/_ui/figure";
import { counted } from "@/app/_words/phrases";
import { countWins } from "@/lib/ranking/ranked-game";
import { PlayButton } from "./play-button";
import type { GameFacts, ModeView } from "./view";

/** Classic play, as players see it. */
export const classic: ModeView<"classic"> = {
  title: () => "Classic · easy computer",
  digits: false,
  leaderboards: {
    classic: {
      label: "Classic",
      scoring: "the most wins in any 50 classic games in a row, so it never falls",
    },
  },
  Badge: () => null,
  Summary,
  Onward: () => <PlayButton request={{ mode: "classic" }} label="Play again" />,
};

/** The score and rank if they are new or have changed, and otherwise the current stretch. */
function Summary({ game, earlier, report }: GameFacts): ReactNode {
  if (!report || report.before?.score === report.after.score) {
    const stretch = [...earlier, game];
    return (
      <div>
        <div aria-hidden className="mx-auto mb-2 flex max-w-64 flex-wrap justify-center gap-1">
          {stretch.map(({ outcome }, index) => (
            <i key={index} className={`dot size-3 ${outcome === "won" ? "won" : ""}`} />
          ))}
        </div>
        <p className="font-semibold">
          {counted(countWins(stretch), "win")} in your last {counted(stretch.length, "game")}
        </p>
      </div>
    );
  }
  const { before, after } = report;
  return (
    <div className="flex justify-center gap-10">
      <Figure label="Score" value={after.score} note={before && `up from ${before.score}`} />
      {report.listed && before?.rank !== after.rank && (
        <Figure
          label="Rank"
          value={after.rank}
          note={before && `up from ${before.rank.toLocaleString("en")}`}
        />
      )}
    </div>
  );
}
