import type { Joining } from "../../classes/joining-week";
import type { Queries } from "./client";

// THE ORDER OF LOCKS. Two transactions deadlock if each holds a row that the other waits for, so
// every transaction that holds more than one takes them in this order, and each kind by rising id:
//
//   1. players, with what is theirs alone: games, ordinary sprints and standings
//   2. classes, with what goes when one does: teachers, members, their summaries, contests and their
//      runs, tasks, and tournaments with their entrants and matches
//   3. duels
//   4. the counts of players per score
//
// Writing a row locks it, and so does inserting a row that refers to it. Lock a player or a class
// before touching several of the rows that belong to it.

/** What is read of a class as it is locked. */
type LockedClass = Joining & { hasRegister: boolean };

/** Locks a class, so that joining, leaving, renaming and the starts of contests take turns. Null if it is deleted. */
export async function lockClass(tx: Queries, id: number): Promise<LockedClass | null> {
  const [classroom] = await tx.$queryRaw<LockedClass[]>`
    SELECT open, "openedAt", "hasRegister" FROM "Classroom" WHERE id = ${id} FOR NO KEY UPDATE`;
  return classroom ?? null;
}

/** Keeps a class from being deleted until the transaction ends, without blocking updates to it. */
export async function holdClass(tx: Queries, id: number): Promise<void> {
  await tx.$executeRaw`SELECT 1 FROM "Classroom" WHERE id = ${id} FOR KEY SHARE`;
}

/** Locks a class's pupils, and gives their ids. */
export async function lockPupils(tx: Queries, classId: number): Promise<number[]> {
  const pupils = await tx.$queryRaw<{ id: number }[]>`
    SELECT id FROM "Player" WHERE "pupilOfId" = ${classId} ORDER BY id FOR UPDATE`;
  return pupils.map(({ id }) => id);
}

/** Locks a class so that its members can be seated in duels: none can be deleted, or leave, meanwhile. */
export async function lockClassWithMembers(tx: Queries, id: number): Promise<void> {
  await tx.$executeRaw`
    SELECT 1
    FROM "Player"
    WHERE id IN (SELECT "playerId" FROM "Member" WHERE "classId" = ${id})
    ORDER BY id
    FOR KEY SHARE`;
  await lockClass(tx, id);
  await tx.$executeRaw`SELECT 1 FROM "Member" WHERE "classId" = ${id} ORDER BY id FOR KEY SHARE`;
}

/** Locks a class, and everything shared with others that deleting it would change. */
export async function lockAllOfClass(tx: Queries, id: number): Promise<void> {
  const pupilIds = await lockPupils(tx, id);
  await tx.$executeRaw`SELECT 1 FROM "Classroom" WHERE id = ${id} FOR UPDATE`;
  await lockDuelsOf(tx, pupilIds);
}

/** Locks a player, and everything shared with others that deleting them would change. */
export async function lockAllOfPlayer(tx: Queries, id: number): Promise<void> {
  // Returns the player, and the pupils of the classes that they teach, which may be deleted with them.
  const players = await tx.$queryRaw<{ id: number }[]>`
    SELECT id
    FROM "Player"
    WHERE id IN (
      SELECT ${id}::int
      UNION SELECT pupil.id FROM "Player" AS pupil JOIN "Teacher" ON "classId" = "pupilOfId" WHERE "playerId" = ${id}
    )
    ORDER BY id
    FOR UPDATE`;
  await tx.$executeRaw`
    SELECT 1
    FROM "Classroom"
    WHERE id IN (
      SELECT "classId" FROM "Teacher" WHERE "playerId" = ${id}
      UNION SELECT "classId" FROM "Member" WHERE "playerId" = ${id}
      UNION SELECT contest."classId" FROM "Sprint" JOIN "Contest" AS contest ON contest.id = "contestId" WHERE "playerId" = ${id}
    )
    ORDER BY id
    FOR UPDATE`;
  await lockDuelsOf(
    tx,
    players.map((player) => player.id),
  );
}

/** Locks the duels in which any of some players holds a seat. */
export async function lockDuelsOf(tx: Queries, playerIds: number[]): Promise<void> {
  await tx.$executeRaw`
    SELECT 1
    FROM "Duel"
    WHERE "hostId" = ANY(${playerIds}::int[]) OR "friendId" = ANY(${playerIds}::int[])
    ORDER BY id
    FOR UPDATE`;
}
