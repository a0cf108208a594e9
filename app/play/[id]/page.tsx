import type { Metadata } from "next";
import type { ReactNode } from "react";
import { context } from "@/lib/server/context";
import { readBackground } from "@/lib/server/games/background";
import { againstComputer } from "../../_components/board/seats";
import { requireOwnGame, type GameProps } from "./own-game";
import { RankedBoard } from "./ranked-board";

export const metadata: Metadata = { title: "Your game" };

/** A ranked game, new, resumed or finished. */
export default async function GamePage(props: GameProps): Promise<ReactNode> {
  const { player, game } = await requireOwnGame(props);
  const background = await readBackground(context().db, player.id, game);
  return (
    <RankedBoard
      key={game.id}
      stored={game}
      background={background}
      seats={againstComputer(player)}
    />
  );
}
