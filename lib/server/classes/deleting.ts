import type { ProvedContext } from "../account/proof";
import { taughtOnlyBy } from "../account/teaching";
import type { Queries } from "../database/client";
import { lockAllOfClass } from "../database/locks";
import { deleteEmptyDuels } from "../duels/invitations";
import type { TeacherRights } from "./rights";

/** How many of a class's members would be deleted with it, and how many would keep their games. */
export type ClassLosses = { pupils: number; others: number };

/** How many classes would be deleted with a teacher's account, and how many pupils with those. */
export type TeacherLosses = { classes: number; pupils: number };

/** Counts what deleting a class would do to its members. */
export async function countClassLosses(
  db: Queries,
  { classId }: TeacherRights,
): Promise<ClassLosses> {
  const members = await db.member.count({ where: { classId } });
  const pupils = await db.member.count({ where: { classId, player: { pupilOfId: classId } } });
  return { pupils, others: members - pupils };
}

/** Counts the ranked games that would be deleted with a class's pupils, or with one of them. */
export function countGamesLost(
  db: Queries,
  { classId }: TeacherRights,
  playerId?: number,
): Promise<number> {
  const player = playerId ? { pupilOfId: classId, id: playerId } : { pupilOfId: classId };
  return db.game.count({ where: { player } });
}

/**
 * Counts the classes that only this player teaches, and their pupils. Deleting the account deletes
 * both.
 */
export async function countTeacherLosses(db: Queries, playerId: number): Promise<TeacherLosses> {
  const classes = await db.classroom.findMany({
    where: taughtOnlyBy(playerId),
    select: { id: true },
  });
  const classIds = classes.map(({ id }) => id);
  const pupils = await db.player.count({ where: { pupilOfId: { in: classIds } } });
  return { classes: classes.length, pupils };
}

/**
 * Deletes a class with its contests, its pupils and their games. Other members keep their games.
 */
export function deleteClass({ db }: ProvedContext, { classId }: TeacherRights): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockAllOfClass(tx, classId);
    await tx.classroom.deleteMany({ where: { id: classId } });
    await deleteEmptyDuels(tx);
  });
}
