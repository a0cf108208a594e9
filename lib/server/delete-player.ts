import { refuse, type Reply } from "../refusal";
import type { ProvedContext } from "./account/proof";
import { listTaught, taughtOnlyBy } from "./account/teaching";
import { emptyClass } from "./classes/deleting";
import { NO_INVITATION, takeOffClass } from "./classes/teachers";
import type { Database } from "./database/client";
import { lockAllOfPlayer } from "./database/locks";
import { deleteEmptyDuels } from "./duels/invitations";
import { changeCounts } from "./scores/counts";

/**
 * Deletes a player with their games and standings, and updates the counts behind the ranks. A class
 * that they teach passes to its other teachers or, if it has none, is deleted with its pupils. If
 * `classesMayGo` is false, it refuses rather than delete a class: a colleague may have left since
 * the player confirmed.
 */
export async function deletePlayer(
  { db }: ProvedContext,
  id: number,
  classesMayGo: boolean = true,
): Promise<Reply> {
  if (classesMayGo) await emptyClassesOf(db, id);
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

/** Empties each class that only this player teaches, once no colleague can still accept to teach it. */
async function emptyClassesOf(db: Database, playerId: number): Promise<void> {
  const where = taughtOnlyBy(playerId);
  const select = { id: true };
  for (const { id } of await db.classroom.findMany({ where, select })) {
    await db.classroom.updateMany({ where: { id }, data: NO_INVITATION });
    if (await db.classroom.count({ where: { ...where, id } })) await emptyClass(db, id);
  }
}
