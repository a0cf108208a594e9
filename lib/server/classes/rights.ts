import { ownerOf, type Session } from "../account/session";
import { MAX_ID, type Queries } from "../database/client";

// Functions that read or change a class take a rights object instead of the class's id. Each rights
// class has a private member and is exported only as a type, so only `findRights` can make one, and
// code that forgets the check doesn't compile.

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

  /** Records the class, the player, and their member id and name in that class. */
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

/** A player's roles in a class. A teacher may also be a member, and a stranger is neither. */
export type Rights = { teacher: TeacherRights | null; member: MemberRights | null };

/** A stranger's rights. To a stranger, a class looks the same as one that doesn't exist. */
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
