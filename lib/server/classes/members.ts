import { kindOf, type PlayerKind } from "../../account/kind";
import { parseName, type Name } from "../../account/name";
import { fingerprintOf, withAliases } from "../../classes/likeness";
import { isSameInClass } from "../../classes/names";
import type { Present } from "../../classes/register";
import { itemAt } from "../../lists";
import { isRefusal, refuse, type Reply } from "../../refusal";
import type { ProvedContext } from "../account/proof";
import type { Context } from "../context";
import { MAX_ID, type Queries } from "../database/client";
import { lockAllOfPlayer, lockClass } from "../database/locks";
import { deleteEmptyDuels } from "../duels/invitations";
import type { MemberRights, TeacherRights } from "./rights";

// Every query here names the class as well as the member, so no id can reach into another class.

/** A member of a class, as its teacher knows them. */
export type Member = { id: number; playerId: number; name: string; since: Date; kind: PlayerKind };

/** A member's name, as it is compared with another. */
type StoredName = { id: number; name: string; nameKey: string };

/** The result of comparing a name with the names already in a class. */
type Comparison = { isTaken: boolean; keys: string[] };

/** Reads one member of a class. */
export async function findMember(
  db: Queries,
  { classId }: TeacherRights,
  id: number,
): Promise<Member | null> {
  if (id > MAX_ID) return null;
  const member = await db.member.findFirst({
    where: { classId, id },
    include: { player: { select: { guest: true, pupilOfId: true } } },
  });
  if (!member) return null;
  const { playerId, name, joinedAt, player } = member;
  return { id, playerId, name, since: joinedAt, kind: kindOf(player) };
}

/** Lists the names in a class, in the order that they joined. */
export async function listNames(db: Queries, { classId }: TeacherRights): Promise<string[]> {
  const members = await db.member.findMany({
    where: { classId },
    select: { name: true },
    orderBy: { id: "asc" },
  });
  return members.map(({ name }) => name);
}

/** Lists a class's members as a pasted list is compared with them. */
export function listPresent(db: Queries, { classId }: TeacherRights): Promise<Present[]> {
  const select = { name: true, aliases: true };
  return db.member.findMany({ where: { classId }, select, orderBy: { id: "asc" } });
}

/**
 * Says whether a member other than `except` has a name. Also returns the keys of all the
 * members' names. Lock the class first, so that the answer stays true.
 */
export async function compareName(
  tx: Queries,
  classId: number,
  { name, nameKey, skeleton, caselessSkeleton }: Name,
  except?: number,
): Promise<Comparison> {
  // Returns one row: the members whose names look at all like this one, and everyone's keys.
  const rows = await tx.$queryRaw<(Omit<Comparison, "isTaken"> & { alike: StoredName[] | null })[]>`
    SELECT
      json_agg(json_build_object('id', id, 'name', name, 'nameKey', "nameKey")) FILTER (
        WHERE "nameKey" = ${nameKey} OR skeleton = ${skeleton} OR "caselessSkeleton" = ${caselessSkeleton}
      ) AS alike,
      coalesce(json_agg("nameKey"), '[]') AS keys
    FROM "Member"
    WHERE "classId" = ${classId}`;
  const { alike, keys } = itemAt(rows, 0);
  const others = (alike ?? []).filter(({ id }) => id !== except);
  const isTaken = others.some(
    (other) => other.nameKey === nameKey || isSameInClass(other.name, name),
  );
  return { isTaken, keys };
}

/** Changes a member's name in one class. It skips the word filter, and the register remembers the old name. */
export async function renameMember(
  { db }: Context,
  { classId }: TeacherRights,
  id: number,
  typed: string,
): Promise<Reply> {
  const name = parseName(typed);
  if (isRefusal(name)) return name;
  return db.$transaction(async (tx) => {
    await lockClass(tx, classId);
    const member = await tx.member.findFirst({ where: { classId, id } });
    if (!member) return refuse("not-found");
    const { isTaken } = await compareName(tx, classId, name, id);
    if (isTaken) return refuse("name-repeated");
    const aliases = withAliases(member.aliases, [fingerprintOf(member.name)]);
    await tx.member.updateMany({ where: { classId, id }, data: { ...name, aliases } });
    return null;
  });
}

/**
 * Takes a member out of a class. A pupil is deleted with their games, and anyone else keeps theirs.
 */
export async function removeMember(
  { db }: ProvedContext,
  teacher: TeacherRights,
  id: number,
): Promise<Reply> {
  const { classId } = teacher;
  const member = await findMember(db, teacher, id);
  if (!member) return refuse("not-found");
  await db.$transaction(async (tx) => {
    if (member.kind === "pupil") await lockAllOfPlayer(tx, member.playerId);
    await lockClass(tx, classId);
    await tx.player.deleteMany({ where: { id: member.playerId, pupilOfId: classId } });
    await tx.member.deleteMany({ where: { classId, id } });
    await deleteEmptyDuels(tx);
  });
  return null;
}

/** Lets a member leave a class and keep their games. A pupil is refused: the class owns them. */
export async function endMembership(
  { db }: ProvedContext,
  { classId, playerId }: MemberRights,
): Promise<Reply> {
  const isPupil = await db.player.count({ where: { id: playerId, pupilOfId: classId } });
  if (isPupil) return refuse("pupil");
  await db.$transaction(async (tx) => {
    // Leaving empties the member's seats in matches that they share with others who may be leaving.
    await lockClass(tx, classId);
    await tx.member.deleteMany({ where: { classId, playerId } });
  });
  return null;
}
