import type { ProvedContext } from "../account/proof";
import { taughtOnlyBy } from "../account/teaching";
import type { Database, Queries } from "../database/client";
import { lockAllOfClass, lockAllOfPlayer } from "../database/locks";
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

/** Counts the games that would be deleted with a class's pupils, or with one, as the teacher's table does. */
export async function countGamesLost(
  db: Queries,
  { classId }: TeacherRights,
  playerId?: number,
): Promise<number> {
  const player = playerId ? { pupilOfId: classId, id: playerId } : { pupilOfId: classId };
  const { _sum } = await db.memberSummary.aggregate({
    where: { member: { classId, player } },
    _sum: { games: true },
  });
  return _sum.games ?? 0;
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
export async function deleteClass(
  { db }: ProvedContext,
  { classId }: TeacherRights,
): Promise<void> {
  await emptyClass(db, classId);
  await db.$transaction(async (tx) => {
    await lockAllOfClass(tx, classId);
    await tx.classroom.deleteMany({ where: { id: classId } });
    await deleteEmptyDuels(tx);
  });
}

/**
 * Deletes the bulk of a class that is about to go: its tournaments and then its pupils, each in a
 * transaction of its own. A long history in one would hold its locks for minutes. If this is cut
 * short, the class is left with fewer of them, and deleting it again finishes the job.
 */
export async function emptyClass(db: Database, classId: number): Promise<void> {
  const ids = { select: { id: true } };
  for (const { id } of await db.tournament.findMany({ where: { classId }, ...ids })) {
    await db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT 1 FROM "Classroom" WHERE id = ${classId} FOR UPDATE`;
      await tx.tournament.deleteMany({ where: { id } });
    });
  }
  for (const { id } of await db.player.findMany({ where: { pupilOfId: classId }, ...ids })) {
    await db.$transaction((tx) => deletePupilOfDoomedClass(tx, classId, id));
  }
}

/** Deletes a pupil, with their duels against classmates rather than emptying a seat in each. */
async function deletePupilOfDoomedClass(tx: Queries, classId: number, id: number): Promise<void> {
  await lockAllOfPlayer(tx, id);
  await tx.$executeRaw`
    DELETE FROM "Duel"
    WHERE ("hostId" = ${id} OR "friendId" = ${id})
      AND NOT EXISTS (
        SELECT FROM "Player" WHERE id IN ("hostId", "friendId") AND "pupilOfId" IS DISTINCT FROM ${classId}
      )`;
  await tx.player.deleteMany({ where: { id } });
}
