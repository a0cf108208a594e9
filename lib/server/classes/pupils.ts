import { randomUUID } from "node:crypto";
import { keyOf, type Name } from "../../account/name";
import { drawCode } from "../../classes/code";
import { isJoinable } from "../../classes/joining-week";
import { withAliases } from "../../classes/likeness";
import { isListTooLong, judgeNames, namesToAdd, type Alias } from "../../classes/register";
import { isRefusal, refuse, type Reply } from "../../refusal";
import { anonymousNames } from "../account/guests";
import { newSessionVersion } from "../account/players";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import { lockClass } from "../database/locks";
import { listNames } from "./members";
import type { TeacherRights } from "./rights";

/** A pupil who is about to be made. */
type NewPupil = { name: Name; sessionVersion: string };

/**
 * Creates a pupil for each line whose name the class doesn't have yet, and remembers the aliases. One
 * bad name refuses the whole list. The names are checked again here, by the same function as the
 * browser's preview. Says whether this closed joining, as a class's first list does.
 */
export async function addPupils(
  ctx: Context,
  teacher: TeacherRights,
  typed: string,
  aliases: Alias[] = [],
): Promise<Reply<{ closedJoining: boolean }>> {
  if (isListTooLong(typed)) return refuse("list-too-long");
  const { classId } = teacher;
  return ctx.db.$transaction(async (tx) => {
    const classroom = await lockClass(tx, classId);
    if (!classroom) return refuse("not-found");
    const present = await listNames(tx, teacher);
    const names = namesToAdd(judgeNames(typed.split(/[\r\n]+/), present));
    if (isRefusal(names)) return names;
    const pupils = names.map((name) => ({ name, sessionVersion: newSessionVersion() }));
    await insertPupils(ctx, tx, classId, pupils);
    if (aliases.length > 0) await rememberAliases(tx, classId, aliases);
    if (classroom.hasRegister) return { closedJoining: false };
    // Pupils who have cards would otherwise join by the code as well, and be in the class twice.
    await tx.classroom.updateMany({
      where: { id: classId },
      data: { hasRegister: true, open: false },
    });
    return { closedJoining: isJoinable(classroom, ctx.now()) };
  });
}

/** Adds to some members' aliases, in one statement. Lock the class first. */
async function rememberAliases(tx: Queries, classId: number, aliases: Alias[]): Promise<void> {
  const members = await tx.member.findMany({ where: { classId } });
  const keyed = aliases.map(([name, fingerprint]) => ({ key: keyOf(name), fingerprint }));
  const changed = members.flatMap(({ id, name, aliases: known }) => {
    const ownKey = keyOf(name);
    const added = keyed.filter(({ key }) => key === ownKey).map(({ fingerprint }) => fingerprint);
    return added.length > 0 ? { id, aliases: withAliases(known, added) } : [];
  });
  await tx.$executeRaw`
    UPDATE "Member" AS member
    SET aliases = changed.aliases
    FROM json_to_recordset(${JSON.stringify(changed)}::json) AS changed(id int, aliases text[])
    WHERE member.id = changed.id`;
}

/**
 * Inserts pupils with their cards and memberships, and returns their player ids. A pupil is a
 * guest's row that a class owns, and is deleted with the class. Lock the class first.
 */
export function insertPupils(
  ctx: Context,
  tx: Queries,
  classId: number,
  pupils: NewPupil[],
): Promise<{ playerId: number }[]> {
  const rows = pupils.map(({ name, sessionVersion }) => ({
    // The `Player` row gets a made-up name, so a page that forgets to check who is looking shows
    // "Guest 1234". The real name is on the `Member` row, and is read only for viewers in the
    // class.
    player: anonymousNames(ctx, randomUUID()),
    member: name,
    card: drawCode("card", ctx.random),
    stamp: sessionVersion,
  }));
  const joinedAt = ctx.now();
  // This is SQL because Prisma needs two inserts, and for a full class is slow to compile them.
  return tx.$queryRaw`
    WITH given AS (
      SELECT *
      FROM ROWS FROM (
        json_to_recordset(${JSON.stringify(rows)}::json) AS (player json, member json, card text, stamp text)
      ) WITH ORDINALITY
    ),
    made AS (
      INSERT INTO "Player" (name, "nameKey", look, "caselessLook", stamp, card, guest, "pupilOfId", "createdAt")
      SELECT player ->> 'name', player ->> 'nameKey', player ->> 'skeleton', player ->> 'caselessSkeleton',
        stamp, card, true, ${classId}::int, ${joinedAt}::timestamp
      FROM given
      ORDER BY ordinality
      RETURNING id, card
    )
    INSERT INTO "Member" ("classId", "playerId", name, "nameKey", skeleton, "caselessSkeleton", "joinedAt")
    SELECT ${classId}::int, id, member ->> 'name', member ->> 'nameKey', member ->> 'skeleton',
      member ->> 'caselessSkeleton', ${joinedAt}::timestamp
    FROM made JOIN given USING (card)
    ORDER BY id
    RETURNING "playerId"`;
}
