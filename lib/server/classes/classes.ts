import { drawCode } from "../../classes/code";
import { MAX_CLASSES } from "../../classes/limits";
import { parseClassName } from "../../classes/names";
import { isRefusal, refuse, type Refusal } from "../../refusal";
import { withPlayerLocked } from "../accounts/players";
import type { Session } from "../accounts/session";
import type { Context } from "../context";
import { isDuplicate, type Queries } from "../database/client";

/** A class in a player's list, with their name in it if they are a pupil. */
export type OwnClass = { id: number; name: string; teaches: boolean; pupilName: string | null };

/** Creates a class, and gives its id. */
export async function createClass(
  ctx: Context,
  session: Session,
  typed: string,
): Promise<number | Refusal> {
  const [name, teacherId] = [parseClassName(typed), session.id];
  if (isRefusal(name)) return name;
  return withFreeCode(ctx, (code) =>
    withPlayerLocked(ctx.db, session, async (tx) => {
      if ((await tx.classroom.count({ where: { teacherId } })) >= MAX_CLASSES) {
        return refuse("too-many-classes");
      }
      return (await tx.classroom.create({ data: { teacherId, name, code, createdAt: ctx.now() } }))
        .id;
    }),
  );
}

/** Lists the classes that a player teaches or is in, the latest first. */
export function listClasses(db: Queries, playerId: number): Promise<OwnClass[]> {
  return db.$queryRaw`
    SELECT c.id, c.name, "teacherId" = ${playerId} AS teaches, m.name AS "pupilName"
    FROM "Classroom" c LEFT JOIN "Member" m ON m."classId" = c.id AND m."playerId" = ${playerId}
    WHERE c.id = ANY(ARRAY(SELECT id FROM "Classroom" WHERE "teacherId" = ${playerId}
      UNION SELECT "classId" FROM "Member" WHERE "playerId" = ${playerId}))
    ORDER BY coalesce(m."joinedAt", c."createdAt") DESC, c.id DESC`;
}

/** Renames a class. */
export async function renameClass(
  { db }: Context,
  id: number,
  typed: string,
): Promise<Refusal | null> {
  const name = parseClassName(typed);
  if (isRefusal(name)) return name;
  await db.classroom.updateMany({ where: { id }, data: { name } });
  return null;
}

/** Lets new pupils in, or stops them. */
export async function setOpen({ db }: Context, id: number, open: boolean): Promise<void> {
  await db.classroom.updateMany({ where: { id }, data: { open } });
}

/** Gives a class a new code. Its pupils stay. */
export async function replaceCode(ctx: Context, id: number): Promise<void> {
  await withFreeCode(ctx, (code) => ctx.db.classroom.updateMany({ where: { id }, data: { code } }));
}

/** Deletes a class with its names and contests. Its pupils keep their games. */
export async function deleteClass({ db }: Context, id: number): Promise<void> {
  await db.classroom.deleteMany({ where: { id } });
}

/** Makes other joins, and other starts of a contest, wait. Gives the class, if it is still there. */
export async function lockClass(tx: Queries, id: number): Promise<{ open: boolean } | undefined> {
  const rows = await tx.$queryRaw<
    { open: boolean }[]
  >`SELECT open FROM "Classroom" WHERE id = ${id} FOR NO KEY UPDATE`;
  return rows[0];
}

/** Draws codes for `store` until the unique index takes one. */
async function withFreeCode<T>(
  ctx: Context,
  store: (code: string) => Promise<T>,
  tries: number = 5,
): Promise<T> {
  try {
    return await store(drawCode("class", ctx.random));
  } catch (error) {
    if (!isDuplicate(error) || tries === 1) throw error;
    return withFreeCode(ctx, store, tries - 1);
  }
}
