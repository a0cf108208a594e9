import { refuse, type Reply } from "../refusal";
import type { ProvedContext } from "./account/proof";
import { listTaught, taughtOnlyBy } from "./account/teaching";
import { takeOffClass } from "./classes/teachers";
import { lockAllOfPlayer } from "./database/locks";
import { deleteEmptyDuels } from "./duels/invitations";
import { changeCounts } from "./scores/counts";

/**
 * Deletes a player with their games and standings, and updates the counts behind the ranks. A class
 * that they teach passes to its other teachers or, if it has none, is deleted with its pupils. If
 * `classesMayGo` is false, it refuses rather than delete a class: a colleague may have left since
 * the player confirmed.
 */
export function deletePlayer(
  { db }: ProvedContext,
  id: number,
  classesMayGo: boolean = true,
): Promise<Reply> {
  return db.$transaction(async (tx) => {
    await lockAllOfPlayer(tx, id);
    const losesClass = !classesMayGo && (await tx.classroom.count({ where: taughtOnlyBy(id) })) > 0;
    if (losesClass) return refuse("last-teacher");
    await tx.classroom.deleteMany({ where: taughtOnlyBy(id) });
    const taught = await listTaught(tx, id);
    for (const classId of taught) await takeOffClass(tx, classId, id);
    const standings = await tx.standing.findMany({ where: { playerId: id, listed: true } });
    await tx.player.deleteMany({ where: { id } });
    await deleteEmptyDuels(tx);
    const changes = standings.map(({ leaderboard, score }) => ({
      leaderboard,
      score,
      players: -1,
    }));
    await changeCounts(tx, changes);
    return null;
  });
}
