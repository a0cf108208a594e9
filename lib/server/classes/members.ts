import { readCode } from "../../classes/code";
import { MAX_CLASSES, MAX_PUPILS } from "../../classes/limits";
import { parsePupilName } from "../../classes/names";
import { isRefusal, refuse, type Refusal } from "../../refusal";
import { withPlayerLocked } from "../accounts/players";
import type { Session } from "../accounts/session";
import type { Context } from "../context";
import { isDuplicate, type Queries } from "../database/client";
import { limitCodes } from "../limits";
import { lockClass } from "./classes";

/** What a class's code tells whoever has it. */
export type JoinableClass = { id: number; name: string; code: string; open: boolean };

/** One pupil of one class. Every query names both, so that no id reaches into another class. */
export type Place = { classId: number; id: number };

/** A pupil, as their teacher knows them. */
export type Pupil = { id: number; playerId: number; name: string; since: Date; guest: boolean };

/** Finds the class that a typed code leads to. */
export function findByCode(
  ctx: Context,
  typed: string,
  address: string,
): Promise<JoinableClass | Refusal> {
  const select = { id: true, name: true, code: true, open: true };
  return limitCodes(
    ctx,
    address,
    async () =>
      (await ctx.db.classroom.findUnique({ where: { code: readCode(typed) }, select })) ??
      refuse("wrong-class-code"),
  );
}

/** Gives a player a place in a class. Asking again under the same name does no harm. */
export async function joinClass(
  ctx: Context,
  session: Session,
  classId: number,
  typed: string,
): Promise<Refusal | null> {
  const [name, playerId] = [parsePupilName(typed), session.id];
  if (isRefusal(name)) return name;
  return withPlayerLocked(ctx.db, session, async (tx) => {
    const places = await tx.member.findMany({ where: { playerId } });
    const held = places.find((place) => place.classId === classId);
    if (held) return held.nameKey === name.nameKey ? null : refuse("someone-is-in");
    const refusal =
      places.length >= MAX_CLASSES ? refuse("too-many-classes") : await checkRoom(tx, classId);
    if (refusal) return refusal;
    const data = { ...name, classId, playerId, joinedAt: ctx.now() };
    const { count } = await tx.member.createMany({ data, skipDuplicates: true });
    return count === 1 ? null : refuse("name-in-class");
  });
}

/** Lists a class's pupils in the order they joined, or just one of them. */
export function readPupils(
  db: Queries,
  classId: number,
  only: number | null = null,
): Promise<Pupil[]> {
  return db.$queryRaw`
    SELECT m.id, "playerId", m.name, "joinedAt" AS since, guest FROM "Member" m JOIN "Player" p ON p.id = "playerId"
    WHERE "classId" = ${classId} AND m.id = coalesce(${only}::bigint, m.id) ORDER BY m.id`;
}

/** Changes a pupil's name in one class. */
export async function renameMember(
  { db }: Context,
  place: Place,
  typed: string,
): Promise<Refusal | null> {
  const name = parsePupilName(typed);
  if (isRefusal(name)) return name;
  try {
    const { count } = await db.member.updateMany({ where: place, data: name });
    return count === 1 ? null : refuse("not-found");
  } catch (error) {
    if (isDuplicate(error)) return refuse("name-in-class");
    throw error;
  }
}

/** Takes a pupil out of a class, and says whether they were in it. They keep their games. */
export async function removeMember(
  { db }: Context,
  where: Place | { classId: number; playerId: number },
): Promise<boolean> {
  return (await db.member.deleteMany({ where })).count === 1;
}

/** Refuses a class that is gone, closed or full, and holds it so until the transaction ends. */
async function checkRoom(tx: Queries, classId: number): Promise<Refusal | null> {
  const classroom = await lockClass(tx, classId);
  if (!classroom?.open) return refuse(classroom ? "class-closed" : "wrong-class-code");
  return (await tx.member.count({ where: { classId } })) < MAX_PUPILS ? null : refuse("class-full");
}
