import { drawCode, readCode } from "../../classes/code";
import { RETURN_MINUTES } from "../../classes/limits";
import { refuse, type Reply } from "../../refusal";
import { revokedAccess, updatePlayer } from "../accounts/players";
import type { Session } from "../accounts/session";
import { keyedHash, type Context } from "../context";
import type { Prisma } from "../database/generated/client";
import { limitCodes } from "../limits";
import type { TeacherRights } from "./rights";

/** A pupil who is signed in again, and their class. */
export type Returned = { session: Session; classId: number };

/** Makes the one-time code that signs a guest in again. It cancels any earlier one. */
export async function createReturnCode(
  ctx: Context,
  teacher: TeacherRights,
  memberId: number,
): Promise<Reply<string>> {
  const code = drawCode("return", ctx.random);
  const returnBy = new Date(ctx.now().getTime() + RETURN_MINUTES * 60_000);
  const { count } = await ctx.db.member.updateMany({
    where: { classId: teacher.classId, id: memberId, player: managedBy(teacher.playerId) },
    data: { returnHash: hashOf(ctx, code), returnBy },
  });
  if (count === 0) return refuse("no-return-code");
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

/** Spends a return code. The guest's other browsers are signed out. */
export function spendReturnCode(
  ctx: Context,
  typed: string,
  address: string,
): Promise<Reply<Returned>> {
  const unspent = { returnHash: hashOf(ctx, readCode(typed)), returnBy: { gt: ctx.now() } };
  return limitCodes(ctx, address, async () => {
    const member = await ctx.db.member.findFirst({ where: unspent, include: { classroom: true } });
    if (!member) return refuse("wrong-return-code");
    const { count } = await ctx.db.member.updateMany({
      where: { ...unspent, player: managedBy(member.classroom.teacherId) },
      data: { returnHash: null, returnBy: null },
    });
    if (count === 0) return refuse("wrong-return-code");
    const guest = { id: member.playerId, guest: true };
    const session = await updatePlayer(ctx.db, guest, revokedAccess());
    return session ? { session, classId: member.classId } : refuse("wrong-return-code");
  });
}

/**
 * Matches the guests whose classes all have one teacher. A return code signs in as the guest in all
 * of their classes, so it must not open another teacher's.
 */
function managedBy(teacherId: number): Prisma.PlayerWhereInput {
  return { guest: true, memberships: { every: { classroom: { teacherId } } } };
}

/** Hashes a code for storing. */
function hashOf(ctx: Context, code: string): string {
  return keyedHash(ctx, "return", code);
}
