import { ownerOf, type Session } from "../account/session";
import { MAX_ID, type Queries } from "../database/client";
import { Prisma } from "../database/generated/client";

// Functions that read or change a class take a rights object instead of the class's id. Each rights
// class has a private member and is exported only as a type, so only this file can make one, and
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

/** The classes that a player teaches and is in, read for a session that has not been revoked. */
export type Roles = {
  teaching: { classId: number }[];
  memberships: { classId: number; id: number; name: string }[];
  /** Rises whenever the player finishes a game or a sprint. Only listeners read it. */
  changes?: number | null;
};

/** Decides what a session's player may do in a class. A revoked session may do nothing. */
export async function findRights(db: Queries, session: Session, classId: number): Promise<Rights> {
  if (classId > MAX_ID) return NO_RIGHTS;
  const roles = await db.player.findUnique({
    where: ownerOf(session),
    select: {
      teaching: { where: { classId }, select: { classId: true } },
      memberships: { where: { classId }, select: { classId: true, id: true, name: true } },
    },
  });
  return roles ? rightsFrom(session, roles, classId) : NO_RIGHTS;
}

/** Gives the rights in one class that follow from a player's roles. */
export function rightsFrom({ id }: Session, roles: Roles, classId: number): Rights {
  const teaches = roles.teaching.some((role) => role.classId === classId);
  const membership = roles.memberships.find((role) => role.classId === classId);
  return {
    teacher: teaches ? new TeacherRights(classId, id) : null,
    member: membership ? new MemberRights(classId, id, membership.id, membership.name) : null,
  };
}

/** Returns the roles of many sessions at once, each given by `rolesIdOf`, leaving out those that `ownerOf` would not match. */
export function rolesQuery(ids: string[]): Prisma.Sql {
  return Prisma.sql`
    SELECT session AS id, member.memberships, member.changes,
      ARRAY(SELECT json_build_object('classId', "classId") FROM "Teacher" WHERE "playerId" = player.id) AS teaching
    FROM unnest(${ids}::text[]) AS session
    JOIN "Player" AS player ON player.id = split_part(session, ' ', 1)::int AND stamp = split_part(session, ' ', 2),
    LATERAL (
      SELECT coalesce(json_agg(json_build_object('classId', "classId", 'id', id, 'name', name)), '[]') AS memberships,
        sum(changes) AS changes
      FROM "Member"
      LEFT JOIN "MemberSummary" ON "memberId" = id
      WHERE "playerId" = player.id
    ) AS member
    WHERE NOT EXISTS (SELECT FROM "SignOut" WHERE "playerId" = player.id AND "signInId" = split_part(session, ' ', 3))`;
}
