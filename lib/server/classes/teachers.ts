import { randomBytes } from "node:crypto";
import { MAX_CLASSES, MAX_TEACHERS, TEACHER_INVITATION_MS } from "../../classes/limits";
import { refuse, type Reply } from "../../refusal";
import { withPlayerLocked } from "../account/players";
import type { ProvedContext } from "../account/proof";
import type { Session } from "../account/session";
import { listTaught } from "../account/teaching";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import type { Prisma } from "../database/generated/client";
import { lockClass } from "../database/locks";
import type { TeacherRights } from "./rights";

// A class's teachers all have the same rights, except that only the longest-serving can remove
// another.

/** A teacher as their colleagues see them. `id` is the `Teacher` row's id, not the player's. */
export type Teacher = { id: number; name: string; isViewer: boolean };

/** A class's teachers, longest-serving first, and when its open invitation was made, if any. */
export type Staff = {
  teachers: Teacher[];
  invitedAt: string | null; /** Whether a teacher has left since the cards were last all renewed. */
  teacherHasLeft: boolean;
};

/**
 * An invitation to teach. Any account can use its token, so it is sent only to a teacher who has
 * just proved who they are.
 */
export type TeacherInvitation = { token: string; invitedAt: string; sentAt: number };

/** The class that an invitation is to. */
export type InvitedClass = { id: number; name: string };

/** The columns of a class that has no open invitation to teach. */
export const NO_INVITATION = { invitation: null, invitedAt: null } as const;

/** Reads a class's teachers. Null if it has been deleted. */
export async function readStaff(ctx: Context, viewer: TeacherRights): Promise<Staff | null> {
  const classroom = await ctx.db.classroom.findUnique({
    where: { id: viewer.classId },
    include: {
      teachers: { include: { player: { select: { name: true } } }, orderBy: { id: "asc" } },
    },
  });
  if (!classroom) return null;
  const teachers = classroom.teachers.map(({ id, playerId, player }) => ({
    id,
    name: player.name,
    isViewer: playerId === viewer.playerId,
  }));
  const { invitedAt, teacherHasLeft } = classroom;
  const works = invitedAt !== null && invitedAt > lapsedBefore(ctx);
  return { teachers, teacherHasLeft, invitedAt: works ? invitedAt.toISOString() : null };
}

/** Gives a class's invitation to teach, and first makes one if it has none that still works. */
export async function inviteTeacher(
  ctx: ProvedContext,
  { classId }: TeacherRights,
): Promise<Reply<TeacherInvitation>> {
  const teachers = await ctx.db.teacher.count({ where: { classId } });
  if (teachers >= MAX_TEACHERS) return refuse("too-many-teachers");
  await ctx.db.classroom.updateMany({
    where: { id: classId, OR: [{ invitedAt: null }, { invitedAt: { lte: lapsedBefore(ctx) } }] },
    data: { invitation: randomBytes(16).toString("hex"), invitedAt: ctx.now() },
  });
  const classroom = await ctx.db.classroom.findUnique({ where: { id: classId } });
  if (!classroom?.invitation || !classroom.invitedAt) return refuse("invitation-gone");
  return {
    token: classroom.invitation,
    invitedAt: classroom.invitedAt.toISOString(),
    sentAt: ctx.now().getTime(),
  };
}

/** Withdraws a class's invitation. */
export async function withdrawInvitation(db: Queries, { classId }: TeacherRights): Promise<void> {
  await db.classroom.updateMany({ where: { id: classId }, data: NO_INVITATION });
}

/** Finds the class that an invitation is to, if it still works. Looking doesn't use it up. */
export function findInvitedClass(ctx: Context, token: string): Promise<InvitedClass | null> {
  const select = { id: true, name: true };
  return ctx.db.classroom.findFirst({ where: invitedBy(ctx, token), select });
}

/**
 * Accepts a single-use invitation, and returns the class's id. If the account already teaches the
 * class, the invitation stays unused.
 */
export function acceptInvitation(
  ctx: Context,
  session: Session,
  token: string,
): Promise<Reply<number>> {
  return withPlayerLocked(ctx.db, session, async (tx, { id: playerId, guest }) => {
    if (guest) return refuse("guest");
    const classroom = await tx.classroom.findFirst({ where: invitedBy(ctx, token) });
    if (!classroom) return refuse("invitation-gone");
    const taught = await listTaught(tx, playerId);
    if (taught.includes(classroom.id)) return classroom.id;
    if (taught.length >= MAX_CLASSES) return refuse("too-many-classes");
    // The update matches the token again, so that two requests at once can't both use it.
    const { count } = await tx.classroom.updateMany({
      where: invitedBy(ctx, token),
      data: NO_INVITATION,
    });
    if (count === 0) return refuse("invitation-gone");
    await tx.teacher.createMany({ data: { classId: classroom.id, playerId } });
    return classroom.id;
  });
}

/** Lets a teacher leave a class. The last teacher is refused, and must delete the class instead. */
export function stopTeaching({ db }: ProvedContext, teacher: TeacherRights): Promise<Reply> {
  const { classId, playerId } = teacher;
  return db.$transaction(async (tx) => {
    await lockClass(tx, classId);
    const left = await takeOffClass(tx, classId, playerId);
    return left ? null : refuse("last-teacher");
  });
}

/** Lets a class's longest-serving teacher take a colleague off it. */
export function removeColleague(
  { db }: ProvedContext,
  { classId, playerId }: TeacherRights,
  id: number,
): Promise<Reply> {
  return db.$transaction(async (tx) => {
    await lockClass(tx, classId);
    const [first, ...others] = await tx.teacher.findMany({
      where: { classId },
      orderBy: { id: "asc" },
    });
    const colleague = others.find((teacher) => teacher.id === id);
    if (first?.playerId !== playerId || !colleague) return refuse("not-found");
    await takeOffClass(tx, classId, colleague.playerId);
    return null;
  });
}

/**
 * Removes a teacher from a class, or returns false if they are its only one. Any open invitation is
 * withdrawn, since the departing teacher may know its link. Lock the class first.
 */
export async function takeOffClass(
  tx: Queries,
  classId: number,
  playerId: number,
): Promise<boolean> {
  const others = await tx.teacher.count({ where: { classId, playerId: { not: playerId } } });
  if (others === 0) return false;
  await tx.teacher.deleteMany({ where: { classId, playerId } });
  await tx.classroom.updateMany({
    where: { id: classId },
    data: { ...NO_INVITATION, teacherHasLeft: true },
  });
  return true;
}

/** Matches the class whose invitation has this token, while that works. */
function invitedBy(ctx: Context, token: string): Prisma.ClassroomWhereInput {
  return { invitation: token, invitedAt: { gt: lapsedBefore(ctx) } };
}

/** Returns the cutoff for invitations: any made at or before this time has expired. */
function lapsedBefore({ now }: Context): Date {
  return new Date(now().getTime() - TEACHER_INVITATION_MS);
}
