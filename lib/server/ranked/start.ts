import { dayOf, type Day } from "../../calendar";
import { MODES } from "../../modes/modes";
import type { Mode, RankedGame } from "../../modes/ranked-game";
import { isRefusal, type Reply } from "../../refusal";
import { withPlayerLocked } from "../account/players";
import type { Session } from "../account/session";
import type { Context } from "../context";
import { newGameLimit, spend } from "../limits";
import { currentGames, insertGame } from "./store";
import { findOwnTask } from "./tasks";

/** Which game to open, and the day or the task whose rules the page showed, if it showed any. */
export type StartRequest = { mode: Mode; day?: Day; taskId?: number };

/** Opens the player's next game of a mode, creating it if need be. */
export function startGame(
  ctx: Context,
  session: Session,
  { mode, day, taskId }: StartRequest,
): Promise<Reply<RankedGame>> {
  return withPlayerLocked(ctx.db, session, async (tx, player) => {
    const now = ctx.now();
    const task =
      MODES[mode].isForTask && taskId ? await findOwnTask(tx, player.id, taskId) : undefined;
    const games = await currentGames(tx, player.id, mode, task);
    const plan = MODES[mode].plan({
      games,
      today: dayOf(now),
      shownDay: day,
      task,
      random: ctx.random,
    });
    if (isRefusal(plan)) return plan;
    // A plan with an id is a game that exists already, to be reopened.
    if ("id" in plan) return plan;
    const refusal = await spend(tx, [newGameLimit(player.id)], now);
    return refusal ?? insertGame(tx, player.id, plan, now);
  });
}
