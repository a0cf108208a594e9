import { ownerOf, type Session } from "../account/session";
import { MAX_ID, type Queries } from "../database/client";

// Whatever reads or changes a class takes one of these in place of the class's id. Each has a
// private member and is exported only as a type, so `findRights` alone can make one, and code that
// forgets the check doesn't compile.

/** Proof that a player teaches a class. */
class TeacherRights {
  declare private readonly checked: "teacher";

  /** Records whose rights they are, and in which class. */
  constructor(
    readonly classId: number,
    readonly playerId: number,
  ) {}
}

/** Proof that a player has joined a class. */
class MemberRights {
  declare private readonly checked: "member";

  /** Records whose rights they are, in which class, and their place and name in it. */
  constructor(
    readonly classId: number,
    readonly playerId: number,
    readonly memberId: number,
    readonly name: string,
  ) {}
}

export type { MemberRights, TeacherRights };

/** Proof that a player may see a class, as its teacher or as a member. */
export type ClassRights = TeacherRights | MemberRights;

/** What a player is to a class. A teacher may have joined it too, and a stranger is neither. */
export type Rights = { teacher: TeacherRights | null; member: MemberRights | null };

/** The rights of someone to whom a class looks the same as one that doesn't exist. */
export const NO_RIGHTS: Rights = { teacher: null, member: null };

/** Decides what a session's player may do in a class. A revoked session may do nothing. */
export async function findRights(db: Queries, session: Session, classId: number): Promise<Rights> {
  if (classId > MAX_ID) return NO_RIGHTS;
  const player = await db.player.findUnique({
    where: ownerOf(session),
    select: {
      teaching: { where: { classId }, select: { id: true } },
      memberships: { where: { classId }, select: { id: true, name: true } },
    },
  });
  if (!player) return NO_RIGHTS;
  const [membership] = player.memberships;
  const teaches = player.teaching.length > 0;
  return {
    teacher: teaches ? new TeacherRights(classId, session.id) : null,
    member: membership
      ? new MemberRights(classId, session.id, membership.id, membership.name)
      : null,
  };
}
