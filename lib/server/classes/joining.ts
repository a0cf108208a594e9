import type { Name } from "../../account/name";
import { readCode } from "../../classes/code";
import { isJoinable } from "../../classes/joining-week";
import { MAX_CLASSES, MAX_PUPILS } from "../../classes/limits";
import { isSameInClass, isUnaccented, parsePupilName } from "../../classes/names";
import { itemAt } from "../../lists";
import { isRefusal, refuse, type Reply } from "../../refusal";
import { TICKET_MS, type GuestRequest } from "../account/guests";
import { newSessionVersion, withPlayerLocked } from "../account/players";
import type { Session } from "../account/session";
import { keyedHash, type Context } from "../context";
import type { Queries } from "../database/client";
import type { Classroom } from "../database/generated/client";
import { lockClass } from "../database/locks";
import { limitCodes, newAccountLimit, withinLimits } from "../limits";
import { compareName } from "./members";
import { insertPupils } from "./pupils";

/**
 * Proof that the caller knows a class's code. Joining requires one, and only `findByCode` can make
 * one.
 */
class JoinableClass {
  declare private readonly checked: "code";
  readonly id: number;
  readonly name: string;
  readonly code: string;
  readonly open: boolean;

  /** Copies only the fields that someone who knows the code may see. */
  constructor(classroom: Classroom, now: Date) {
    this.id = classroom.id;
    this.name = classroom.name;
    this.code = classroom.code;
    this.open = isJoinable(classroom, now);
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
    return classroom ? new JoinableClass(classroom, ctx.now()) : refuse("wrong-class-code");
  });
}

/** Makes an account a member of a class. Asking again under the same name does no harm. */
export async function joinAsAccount(
  ctx: Context,
  session: Session,
  { id: classId }: JoinableClass,
  typed: string,
): Promise<Reply> {
  const name = parsePupilName(typed);
  if (isRefusal(name)) return name;
  return withPlayerLocked(ctx.db, session, async (tx, { id: playerId, guest }) => {
    if (guest) return refuse("guest");
    const memberships = await tx.member.findMany({ where: { playerId } });
    const existing = memberships.find((member) => member.classId === classId);
    if (existing) return isSameInClass(existing.name, name.name) ? null : refuse("someone-is-in");
    if (memberships.length >= MAX_CLASSES) return refuse("too-many-classes");
    const refusal = await checkPlace(ctx, tx, classId, name);
    if (refusal) return refusal;
    await tx.member.createMany({ data: { ...name, classId, playerId, joinedAt: ctx.now() } });
    return null;
  });
}

/**
 * Creates a pupil in a class. For ten minutes the same ticket and name return the same pupil, so a
 * child whose first reply was lost isn't told that their own name is taken.
 */
export async function joinAsPupil(
  ctx: Context,
  { id: classId }: JoinableClass,
  typed: string,
  { address, ticket }: GuestRequest,
): Promise<Reply<Session>> {
  const name = parsePupilName(typed);
  if (isRefusal(name)) return name;
  // Issuing a new card replaces the session version, after which the ticket stops working.
  const sessionVersion = ticket
    ? keyedHash(ctx, "pupil", ticket, classId, name.nameKey)
    : newSessionVersion();
  return withinLimits(
    ctx,
    [newAccountLimit(ctx, address)],
    () => ctx.db.$transaction((tx) => admitPupil(ctx, tx, classId, name, sessionVersion)),
    (reply) => !isRefusal(reply),
  );
}

/** Stores a pupil who is joining, or finds the one that an earlier try has stored. */
async function admitPupil(
  ctx: Context,
  tx: Queries,
  classId: number,
  name: Name,
  sessionVersion: string,
): Promise<Reply<Session>> {
  const refusal = await checkPlace(ctx, tx, classId, name);
  const claims = { sessionVersion, name: name.name, kind: "pupil" } as const;
  if (!refusal) {
    const stored = await insertPupils(ctx, tx, classId, [{ name, sessionVersion }]);
    return { id: itemAt(stored, 0).playerId, ...claims };
  }
  const createdAt = { gt: new Date(ctx.now().getTime() - TICKET_MS) };
  const earlier = await tx.player.findFirst({
    where: { pupilOfId: classId, sessionVersion, createdAt },
  });
  return earlier ? { id: earlier.id, ...claims } : refusal;
}

/**
 * Refuses a join if the class is deleted, closed or full, or the name is taken. It locks the class,
 * so the answer holds until the transaction ends.
 */
async function checkPlace(ctx: Context, tx: Queries, classId: number, name: Name): Promise<Reply> {
  const joining = await lockClass(tx, classId);
  if (!joining) return refuse("wrong-class-code");
  if (!isJoinable(joining, ctx.now())) return refuse("class-closed");
  const { members, isTaken, accented } = await compareName(tx, classId, name);
  // If the class has a Sofía, "sofia" is far more likely to be her than a second child, so it is
  // refused. The teacher can still add that name.
  const isLikelyTaken = accented.some((other) => isUnaccented(name.name, other));
  if (isTaken || isLikelyTaken) return refuse("name-in-class");
  return members < MAX_PUPILS ? null : refuse("class-full");
}
