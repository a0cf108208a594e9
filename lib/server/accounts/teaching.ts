import type { Queries } from "../database/client";
import type { Prisma } from "../database/generated/client";

/** Lists the ids of the classes that a player teaches. */
export async function listTaught(db: Queries, playerId: number): Promise<number[]> {
  const classes = await db.$queryRaw<{ id: number }[]>`
    SELECT id FROM "Classroom" WHERE "teacherId" = ${playerId}
    UNION SELECT "classId" FROM "Colleague" WHERE "playerId" = ${playerId}
    ORDER BY id`;
  return classes.map(({ id }) => id);
}

/** Matches a class that a player teaches. No index serves it, so it is only for classes found another way. */
export function taughtBy(playerId: number): Prisma.ClassroomWhereInput {
  return { OR: [{ teacherId: playerId }, { colleagues: { some: { playerId } } }] };
}

/** Matches the classes that have no teacher but this player. */
export function taughtOnlyBy(playerId: number): Prisma.ClassroomWhereInput {
  return { teacherId: playerId, colleagues: { none: {} } };
}
