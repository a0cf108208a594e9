import { parsePupilName } from "../../classes/names";
import { isRefusal, refuse, type Reply } from "../../refusal";
import type { Context } from "../context";
import { isDuplicate, type Queries } from "../database/client";
import type { MemberRights, TeacherRights } from "./rights";

// Every query here names the class as well as the member, so no id can reach into another class.

/** A pupil, as their teacher knows them. `id` is that of their membership. */
export type Pupil = { id: number; playerId: number; name: string; since: Date; guest: boolean };

/** Lists a class's pupils in the order they joined, or just the one with a given id. */
export async function readPupils(
  db: Queries,
  { classId }: TeacherRights,
  only?: number,
): Promise<Pupil[]> {
  const members = await db.member.findMany({
    where: { classId },
    include: { player: { select: { guest: true } } },
    orderBy: { id: "asc" },
  });
  return members
    .filter(({ id }) => only === undefined || id === only)
    .map(({ id, playerId, name, joinedAt, player }) => ({
      id,
      playerId,
      name,
      since: joinedAt,
      guest: player.guest,
    }));
}

/** Changes a pupil's name in one class. */
export async function renameMember(
  { db }: Context,
  { classId }: TeacherRights,
  id: number,
  typed: string,
): Promise<Reply> {
  const name = parsePupilName(typed);
  if (isRefusal(name)) return name;
  try {
    const { count } = await db.member.updateMany({ where: { classId, id }, data: name });
    return count === 1 ? null : refuse("not-found");
  } catch (error) {
    if (isDuplicate(error)) return refuse("name-in-class");
    throw error;
  }
}

/** Takes a pupil out of a class. They keep their games. */
export async function removeMember(
  { db }: Context,
  { classId }: TeacherRights,
  id: number,
): Promise<Reply> {
  const { count } = await db.member.deleteMany({ where: { classId, id } });
  return count === 1 ? null : refuse("not-found");
}

/** Takes a player out of a class at their own wish. They keep their games. */
export async function endMembership({ db }: Context, member: MemberRights): Promise<void> {
  await db.member.deleteMany({ where: { classId: member.classId, playerId: member.playerId } });
}
