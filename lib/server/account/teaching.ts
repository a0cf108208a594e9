import type { Queries } from "../database/client";
import type { Prisma } from "../database/generated/client";

/** Lists the ids of the classes that a player teaches. */
export async function listTaught(db: Queries, playerId: number): Promise<number[]> {
  const teaching = await db.teacher.findMany({ where: { playerId }, orderBy: { classId: "asc" } });
  return teaching.map(({ classId }) => classId);
}

/** Matches the classes that a player teaches. */
export function taughtBy(playerId: number): Prisma.ClassroomWhereInput {
  return { teachers: { some: { playerId } } };
}

/** Matches the classes that have no teacher but this player. */
export function taughtOnlyBy(playerId: number): Prisma.ClassroomWhereInput {
  return { teachers: { some: { playerId }, every: { playerId } } };
}
