import type { Metadata } from "next";
import type { ReactNode } from "react";
import { againstComputer } from "@/app/_board/seats";
import { dayOfSet, endsSet } from "@/lib/ranking/daily";
import { context } from "@/lib/server/context";
import { readFinishedDay } from "@/lib/server/games/days";
import { readTaskInPlay } from "@/lib/server/games/tasks";
import { requireOwnGame, type GameProps } from "./own-game";
import { RankedBoard } from "./ranked-board";

export const metadata: Metadata = { title: "Your game" };

/** A ranked game, new, resumed or finished. */
export default async function GamePage(props: GameProps): Promise<ReactNode> {
  const { player, game, earlier, later } = await requireOwnGame(props);
  const finishedDay = endsSet(game)
    ? await readFinishedDay(context(), player.id, dayOfSet(game))
    : undefined;
  const task = await readTaskInPlay(context().db, player.id, game);
  return (
    <RankedBoard
      key={game.id}
      stored={game}
      background={{ earlier, later, finishedDay, task }}
      seats={againstComputer(player)}
    />
  );
}
