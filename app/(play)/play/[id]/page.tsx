import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { againstComputer } from "@/app/_features/board/seats";
import { titleTask } from "@/app/_features/classes/tasks/words";
import { Emblem } from "@/app/_features/emblems/emblem";
import { requireOwnGame, type GameProps } from "@/app/_features/ranked/own-game";
import { RankedBoard } from "@/app/_features/ranked/ranked-board";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { dayOfSet, endsSet } from "@/lib/modes/daily-games";
import { context } from "@/lib/server/context";
import { readFinishedDay } from "@/lib/server/ranked/days";
import { readTaskInPlay } from "@/lib/server/ranked/tasks";

export const generateMetadata: PageMetadata = titled("ranked.game.tabTitle");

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
      emblem={game.mode !== "task" && <Emblem theme={game.mode} />}
      taskTitle={task && titleTask(await getTranslations(), task)}
      seats={againstComputer(player)}
    />
  );
}
