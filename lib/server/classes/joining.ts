import type { Name } from "../../account/name";
import { readCode } from "../../classes/code";
import { isJoinable } from "../../classes/joining-week";
import { MAX_CLASSES, MAX_PUPILS } from "../../classes/limits";
import { isUnaccented, parsePupilName } from "../../classes/names";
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

/** Someone who is joining, and whether a teacher may already have made them a card. */
type Newcomer = { name: Name; mayHaveCard: boolean };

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

/** Makes an account a member of a class. One that is already in is refused, whatever name was typed. */
export async function joinAsAccount(
  ctx: Context,
  session: Session,
  { id: classId }: JoinableClass,
  typed: string,
  noCard: boolean,
): Promise<Reply> {
  const name = parsePupilName(typed);
  if (isRefusal(name)) return name;
  return withPlayerLocked(ctx.db, session, async (tx, { id: playerId, guest }) => {
    if (guest) return refuse("guest");
    const memberships = await tx.member.findMany({ where: { playerId } });
    if (memberships.some((member) => member.classId === classId)) return refuse("someone-is-in");
    if (memberships.length >= MAX_CLASSES) return refuse("too-many-classes");
    const refusal = await checkPlace(ctx, tx, classId, { name, mayHaveCard: !noCard });
    if (refusal) return refusal;
    await tx.member.createMany({ data: { ...name, classId, playerId, joinedAt: ctx.now() } });
    return null;
  });
}

/**
 * Creates a pupil in a class. For ten minutes the same ticket and name return the same pupil, so a
 * child whose first reply was lost isn't told that their own name is taken. `noCard` is set
 * once the child has said that they have no card.
 */
export async function joinAsPupil(
  ctx: Context,
  { id: classId }: JoinableClass,
  typed: string,
  { address, ticket, noCard }: GuestRequest & { noCard?: boolean },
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
    () =>
      ctx.db.$transaction((tx) =>
        admitPupil(ctx, tx, classId, { name, mayHaveCard: !noCard }, sessionVersion),
      ),
    (reply) => !isRefusal(reply),
  );
}

/** Stores a pupil who is joining, or finds the one that an earlier try has stored. */
async function admitPupil(
  ctx: Context,
  tx: Queries,
  classId: number,
  newcomer: Newcomer,
  sessionVersion: string,
): Promise<Reply<Session>> {
  const { name } = newcomer;
  const refusal = await checkPlace(ctx, tx, classId, newcomer);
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
 * Refuses a join if the class is deleted, closed or full, or the name is taken or in doubt. It locks the class,
 * so the answer holds until the transaction ends.
 */
async function checkPlace(
  ctx: Context,
  tx: Queries,
  classId: number,
  { name, mayHaveCard }: Newcomer,
): Promise<Reply> {
  const joining = await lockClass(tx, classId);
  if (!joining) return refuse("wrong-class-code");
  if (!isJoinable(joining, ctx.now())) return refuse("class-closed");
  const { isTaken, keys } = await compareName(tx, classId, name);
  // If the class has a Sofía, "sofia" is far more likely to be her than a second child, so it is
  // refused. The teacher can still add that name.
  const isLikelyTaken = keys.some((key) => isUnaccented(name.nameKey, key));
  if (isTaken || isLikelyTaken) return refuse("name-in-class");
  if (keys.length >= MAX_PUPILS) return refuse("class-full");
  // A class with a register asks everyone, so that the question tells a stranger nothing.
  return mayHaveCard && joining.hasRegister ? refuse("card-first") : null;
}
