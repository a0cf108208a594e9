import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Disclosure } from "@/app/_ui/disclosure";
import { currentState, plyFrom, type FullPly, type Game } from "@/lib/game/game";
import { perfectLine } from "@/lib/game/opponents";
import type { Takeaway } from "@/lib/game/review";
import { legalMoves } from "@/lib/game/state";
import { MoveLine } from "../move-log";
import type { Seats } from "../seats";
import { describeNoMove } from "../words/phrases";

/** A finished game, the point in it that there is most to learn from, and who played it. */
type Props = { game: Game; takeaway: Pick<Takeaway, "kind" | "made">; seats: Seats };

const MOST_MOVES: number = 16;

/** Shows why the losing move or choice lost: the reply that beats it, and the best play from there. */
export function Refutation({ game, takeaway, seats }: Props): ReactNode {
  const t = useTranslations();
  const line = lineAfterMistake(game, takeaway);
  const end = line.at(-1)?.after;
  if (!end) return null;
  return (
    <Disclosure summary={t("board.review.why.title")}>
      <p className="text-sm text-muted">{t("board.review.why.intro")}</p>
      <ol className="divide-y divide-line text-sm">
        {line.map((ply, index) => (
          <li key={index} className="py-2">
            <MoveLine ply={ply} rules={game.rules} seats={seats} />
          </li>
        ))}
      </ol>
      <p className="text-sm font-semibold">
        {legalMoves(end).length === 0 ? describeNoMove(t, end) : "…"}
      </p>
    </Disclosure>
  );
}

/** Lists the losing move, if the mistake was one, and perfect play after it. Empty if there was none. */
function lineAfterMistake(game: Game, { kind, made }: Props["takeaway"]): FullPly[] {
  const state = currentState(game, made);
  if (kind === "wrong-choice") return game.first ? perfectLine(state, MOST_MOVES) : [];
  const move = game.moves[made];
  if (!move || (kind !== "missed-win" && kind !== "got-away")) return [];
  const mistake = plyFrom(state, move);
  return [mistake, ...perfectLine(mistake.after, MOST_MOVES)];
}
