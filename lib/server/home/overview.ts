import { dayOf, endOfDay, type DayEnd } from "../../calendar";
import type { RankedGame } from "../../modes/ranked-game";
import type { Viewer } from "../account/viewer";
import { listClasses, type OwnClass } from "../classes/classes";
import { listOwnTasks, type OwnTask } from "../classes/tasks/efforts";
import type { Context } from "../context";
import { openDuels } from "../duels/lists";
import type { OwnDuel } from "../duels/store";
import { readStreak } from "../ranked/days";
import type { DatedGame } from "../ranked/rows";
import { currentGames, unfinishedGames } from "../ranked/store";

/** What the home page shows of a player's games, duels, classes and tasks. */
export type Overview = {
  dayEnd: DayEnd;
  unfinished: DatedGame[];
  todaysGames: RankedGame[];
  streak: number;
  ladderGames: RankedGame[];
  duels: OwnDuel[];
  classes: OwnClass[];
  tasks: OwnTask[];
};

/** Reads all that the home page shows of a player, in parallel. A visitor has nothing to read. */
export async function readOverview(ctx: Context, player: Viewer | null): Promise<Overview> {
  const { db } = ctx;
  const now = ctx.now();
  const today = dayOf(now);
  const dayEnd = endOfDay(now);
  if (!player) {
    const games = { unfinished: [], todaysGames: [], ladderGames: [] };
    return { dayEnd, ...games, streak: 0, duels: [], classes: [], tasks: [] };
  }
  const [unfinished, dailyGames, streak, ladderGames, duels, classes, tasks] = await Promise.all([
    unfinishedGames(db, player.id),
    currentGames(db, player.id, "daily"),
    readStreak(db, player.id, today),
    currentGames(db, player.id, "ladder"),
    openDuels(db, player.id, now),
    listClasses(ctx, player.id),
    player.classIds.length > 0 ? listOwnTasks(db, player.id) : [],
  ]);
  const todaysGames = dailyGames.filter(({ day }) => day === today);
  return { dayEnd, unfinished, todaysGames, streak, ladderGames, duels, classes, tasks };
}
