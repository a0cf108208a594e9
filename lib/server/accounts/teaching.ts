import type { Prisma } from "../database/generated/client";

/** Matches the classes that a player teaches, as their first teacher or as a colleague. */
export function taughtBy(playerId: number): Prisma.ClassroomWhereInput {
  return { OR: [{ teacherId: playerId }, { colleagues: { some: { playerId } } }] };
}

/** Matches the classes that have no teacher but this player. */
export function taughtOnlyBy(playerId: number): Prisma.ClassroomWhereInput {
  return { teacherId: playerId, colleagues: { none: {} } };
}
