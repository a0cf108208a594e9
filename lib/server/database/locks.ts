import type { Queries } from "./client";

// THE ORDER OF LOCKS. Two transactions deadlock if each holds a row that the other waits for, so
// every transaction that holds more than one takes them in this order, and each kind by rising id:
//
//   1. players, with what is theirs alone: games, ordinary sprints and standings
//   2. classes, with what goes when one does: members, their summaries, contests and their runs
//   3. duels
//   4. the counts of players per score
//
// Writing a row locks it, and so does inserting a row that refers to it. Lock a player or a class
// before touching several of the rows that belong to it.

/** Locks a class, so that joins, renames and the starts of contests take turns. Null if it is deleted. */
export async function lockClass(tx: Queries, id: number): Promise<{ open: boolean } | null> {
  const [classroom] = await tx.$queryRaw<{ open: boolean }[]>`
    SELECT open FROM "Classroom" WHERE id = ${id} FOR NO KEY UPDATE`;
  return classroom ?? null;
}

/** Keeps a class from being deleted until the transaction ends. It holds up nothing else. */
export async function keepClass(tx: Queries, id: number): Promise<void> {
  await tx.$executeRaw`SELECT 1 FROM "Classroom" WHERE id = ${id} FOR KEY SHARE`;
}

/** Locks a player, and everything shared with others that deleting them would change. */
export async function lockAllOfPlayer(tx: Queries, id: number): Promise<void> {
  await tx.$executeRaw`SELECT 1 FROM "Player" WHERE id = ${id} FOR UPDATE`;
  await tx.$executeRaw`
    SELECT 1
    FROM "Classroom"
    WHERE id IN (
      SELECT id FROM "Classroom" WHERE "teacherId" = ${id}
      UNION SELECT "classId" FROM "Member" WHERE "playerId" = ${id}
      UNION SELECT contest."classId" FROM "Sprint" JOIN "Contest" AS contest ON contest.id = "contestId" WHERE "playerId" = ${id}
    )
    ORDER BY id
    FOR UPDATE`;
  await lockDuelsOf(tx, id);
}

/** Locks the duels in which a player holds a seat. */
export async function lockDuelsOf(tx: Queries, id: number): Promise<void> {
  await tx.$executeRaw`
    SELECT 1 FROM "Duel" WHERE "hostId" = ${id} OR "friendId" = ${id} ORDER BY id FOR UPDATE`;
}
