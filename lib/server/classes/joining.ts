import { readCode } from "../../classes/code";
import { MAX_CLASSES, MAX_PUPILS } from "../../classes/limits";
import { isSameInClass, parsePupilName } from "../../classes/names";
import { isRefusal, refuse, type Reply } from "../../refusal";
import { withPlayerLocked } from "../accounts/players";
import type { Session } from "../accounts/session";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import type { Classroom } from "../database/generated/client";
import { lockClass } from "../database/locks";
import { limitCodes } from "../limits";
import { isNameTaken } from "./members";

/** A class whose code someone has given. Only `findByCode` can make one, and joining needs one. */
class JoinableClass {
  declare private readonly checked: "code";
  readonly id: number;
  readonly name: string;
  readonly code: string;
  readonly open: boolean;

  /** Takes from a class what its code may tell. */
  constructor({ id, name, code, open }: Classroom) {
    this.id = id;
    this.name = name;
    this.code = code;
    this.open = open;
  }
}

export type { JoinableClass };

/** Finds the class that a typed code leads to. */
export function findByCode(
  ctx: Context,
  typed: string,
  address: string,
): Promise<Reply<JoinableClass>> {
  return limitCodes(ctx, address, async () => {
    const classroom = await ctx.db.classroom.findUnique({ where: { code: readCode(typed) } });
    return classroom ? new JoinableClass(classroom) : refuse("wrong-class-code");
  });
}

/** Makes a player a member of a class. Asking again under the same name does no harm. */
export async function joinClass(
  ctx: Context,
  session: Session,
  { id: classId }: JoinableClass,
  typed: string,
): Promise<Reply> {
  const name = parsePupilName(typed);
  if (isRefusal(name)) return name;
  return withPlayerLocked(ctx.db, session, async (tx, { id: playerId }) => {
    const memberships = await tx.member.findMany({ where: { playerId } });
    const existing = memberships.find((member) => member.classId === classId);
    if (existing) return isSameInClass(existing.name, name.name) ? null : refuse("someone-is-in");
    if (memberships.length >= MAX_CLASSES) return refuse("too-many-classes");
    const noRoom = await checkRoom(tx, classId);
    if (noRoom) return noRoom;
    if (await isNameTaken(tx, classId, name)) return refuse("name-in-class");
    await tx.member.createMany({ data: { ...name, classId, playerId, joinedAt: ctx.now() } });
    return null;
  });
}

/** Refuses a class that is deleted, closed or full. It stays locked, so the answer stays true. */
async function checkRoom(tx: Queries, classId: number): Promise<Reply> {
  const classroom = await lockClass(tx, classId);
  if (!classroom) return refuse("wrong-class-code");
  if (!classroom.open) return refuse("class-closed");
  const members = await tx.member.count({ where: { classId } });
  return members < MAX_PUPILS ? null : refuse("class-full");
}
