import { drawCode } from "../../classes/code";
import { MAX_CLASSES } from "../../classes/limits";
import { parseClassName } from "../../classes/names";
import { isRefusal, refuse, type Reply } from "../../refusal";
import { withPlayerLocked } from "../accounts/players";
import type { Session } from "../accounts/session";
import type { Context } from "../context";
import { isDuplicate, type Queries } from "../database/client";
import type { ClassRights, TeacherRights } from "./rights";

/** A class in a player's list, with their name in it if they have joined it. */
export type OwnClass = { id: number; name: string; teaches: boolean; pupilName: string | null };

/** A class as its teacher sees it. Nobody else is told the code, so no pupil can pass a new one on. */
export type TaughtClass = { id: number; name: string; code: string; open: boolean };

const CODE_DRAWS: number = 5;

/** Creates a class, and gives its id. */
export async function createClass(
  ctx: Context,
  session: Session,
  typed: string,
): Promise<Reply<number>> {
  const name = parseClassName(typed);
  if (isRefusal(name)) return name;
  return withFreeCode(ctx, (code) =>
    withPlayerLocked(ctx.db, session, async (tx, { id: teacherId }) => {
      const taught = await tx.classroom.count({ where: { teacherId } });
      if (taught >= MAX_CLASSES) return refuse("too-many-classes");
      const data = { teacherId, name, code, createdAt: ctx.now() };
      const classroom = await tx.classroom.create({ data });
      return classroom.id;
    }),
  );
}

/** Lists the classes that a player teaches or is in, the one they made or joined last first. */
export async function listClasses(db: Queries, playerId: number): Promise<OwnClass[]> {
  const player = await db.player.findUnique({
    where: { id: playerId },
    select: { taught: true, memberships: { include: { classroom: true } } },
  });
  if (!player) return [];
  const joined = player.memberships.map(({ classroom, name, joinedAt }) => ({
    classroom,
    pupilName: name,
    since: joinedAt,
  }));
  const onlyTaught = player.taught
    .filter(({ id }) => joined.every(({ classroom }) => classroom.id !== id))
    .map((classroom) => ({ classroom, pupilName: null, since: classroom.createdAt }));
  return [...joined, ...onlyTaught]
    .sort((a, b) => b.since.getTime() - a.since.getTime() || b.classroom.id - a.classroom.id)
    .map(({ classroom: { id, name, teacherId }, pupilName }) => ({
      id,
      name,
      teaches: teacherId === playerId,
      pupilName,
    }));
}

/** Reads a class's name. Null if the class has been deleted since the rights were checked. */
export async function readClassName(db: Queries, { classId }: ClassRights): Promise<string | null> {
  const classroom = await db.classroom.findUnique({
    where: { id: classId },
    select: { name: true },
  });
  return classroom?.name ?? null;
}

/** Reads a class for its teacher. Null if it has been deleted since the rights were checked. */
export function readTaughtClass(
  db: Queries,
  { classId }: TeacherRights,
): Promise<TaughtClass | null> {
  const select = { id: true, name: true, code: true, open: true };
  return db.classroom.findUnique({ where: { id: classId }, select });
}

/** Renames a class. */
export async function renameClass(
  { db }: Context,
  { classId }: TeacherRights,
  typed: string,
): Promise<Reply> {
  const name = parseClassName(typed);
  if (isRefusal(name)) return name;
  await db.classroom.updateMany({ where: { id: classId }, data: { name } });
  return null;
}

/** Lets new pupils in, or stops them. */
export async function setOpen(
  { db }: Context,
  { classId }: TeacherRights,
  open: boolean,
): Promise<void> {
  await db.classroom.updateMany({ where: { id: classId }, data: { open } });
}

/** Gives a class a new code. Its pupils stay. */
export async function replaceCode(ctx: Context, { classId }: TeacherRights): Promise<void> {
  await withFreeCode(ctx, (code) =>
    ctx.db.classroom.updateMany({ where: { id: classId }, data: { code } }),
  );
}

/** Deletes a class with its names and contests. Its pupils keep their games. */
export async function deleteClass({ db }: Context, { classId }: TeacherRights): Promise<void> {
  // This locks the class's row before any of the rows that go with it, as the order of locks asks.
  await db.classroom.deleteMany({ where: { id: classId } });
}

/** Draws a code for `store`, and draws again if another class has it. */
async function withFreeCode<T>(ctx: Context, store: (code: string) => Promise<T>): Promise<T> {
  for (let draw = 1; ; draw++) {
    try {
      return await store(drawCode("class", ctx.random));
    } catch (error) {
      if (!isDuplicate(error) || draw === CODE_DRAWS) throw error;
    }
  }
}
