import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { bringIntoView } from "@/app/_ui/alert";
import { keep, readKept } from "@/app/_ui/browser/kept";
import { useHydrated } from "@/app/_ui/browser/use-browser-value";
import { currentState, type Game } from "@/lib/game/game";
import type { TileRules } from "@/lib/game/rules";
import { SIDES } from "@/lib/game/side";
import { legalMoves, tilesLeft } from "@/lib/game/state";
import { hasTilesBack } from "./hand";

/** Something about tiles that is new the first time that it happens. */
type Topic = "choose" | "play" | "back" | "tooLarge" | "used";

/** A game of tiles. */
type Props = { game: Game; rules: TileRules };

const KEPT_AS: string = "tile help";

/** A line about the first thing on the board that this browser's player hasn't met before. */
export function Help({ game, rules }: Props): ReactNode {
  return (
    useHydrated() && <Line key={`${game.first} ${game.moves.length}`} game={game} rules={rules} />
  );
}

/** The line for one turn. It is noted as read when it goes. */
function Line({ game, rules }: Props): ReactNode {
  const t = useTranslations();
  const [topic] = useState(() =>
    topicsIn(game, rules).find((each) => !topicsRead().includes(each)),
  );
  useEffect(() => {
    if (topic) return () => keep(KEPT_AS, [...new Set([...topicsRead(), topic])]);
  }, [topic]);
  return (
    topic && (
      <p ref={bringIntoView} className="tile-help">
        {t(`board.tiles.help.${topic}`)}
      </p>
    )
  );
}

/** Lists the topics that have been shown. */
function topicsRead(): Topic[] {
  return readKept<Topic[]>(KEPT_AS) ?? [];
}

/** Lists the topics that a game now shows, the most pressing first. */
function topicsIn(game: Game, rules: TileRules): Topic[] {
  if (!game.first) return ["choose"];
  const state = currentState(game);
  const topics: Topic[] = ["play"];
  if (SIDES.some((side) => hasTilesBack(game, state, side))) topics.push("back");
  if (legalMoves(state).length < tilesLeft(rules, state).length) topics.push("tooLarge");
  if (SIDES.some((side) => state.used[side].length > 0)) topics.push("used");
  return topics;
}
