import { drawCode } from "../../classes/code";
import { joiningClosesAt } from "../../classes/joining-week";
import { MAX_CLASSES } from "../../classes/limits";
import { parseClassName } from "../../classes/names";
import { isRefusal, refuse, type Reply } from "../../refusal";
import { withPlayerLocked } from "../account/players";
import type { Session } from "../account/session";
import { listTaught } from "../account/teaching";
import type { Context } from "../context";
import { isDuplicate, type Queries } from "../database/client";
import type { ClassRights, TeacherRights } from "./rights";
import { listUnused, yearAgo } from "./unused";

/** A class in a player's list, with their name in it if they have joined it. */
export type OwnClass = {
  id: number;
  name: string;
  teaches: boolean;
  /** Whether they teach it, and nobody has used it for a year. */
  unused: boolean;
  pupilName: string | null;
};

/**
 * A class as its teacher sees it. Members are never sent the join code, so a pupil can't leak a
 * replacement code.
 */
export type TaughtClass = {
  id: number;
  name: string;
  code: string;
  open: boolean;
  /** While joining is open, when it will close by itself, in ISO form. */
  closesAt: string | null;
  showsRule: boolean;
};

const CODE_DRAWS: number = 5;

const RETRY_MS: number = 5 * 60_000;

/** Creates a class, and gives its id. A retry after a lost reply finds the class that the first try made. */
export async function createClass(
  ctx: Context,
  session: Session,
  typed: string,
): Promise<Reply<number>> {
  const name = parseClassName(typed);
  if (isRefusal(name)) return name;
  return withFreeCode(ctx, (code) =>
    withPlayerLocked(ctx.db, session, async (tx, { id: playerId }) => {
      const justMade = await findJustMade(tx, playerId, name, ctx.now());
      if (justMade) return justMade.id;
      const taught = await listTaught(tx, playerId);
      if (taught.length >= MAX_CLASSES) return refuse("too-many-classes");
      const data = { name, code, createdAt: ctx.now(), openedAt: ctx.now() };
      const classroom = await tx.classroom.create({ data });
      await tx.teacher.createMany({ data: { classId: classroom.id, playerId } });
      return classroom.id;
    }),
  );
}

/** Finds a class of this name that a teacher made a moment ago, and that nobody has joined. */
function findJustMade(
  db: Queries,
  playerId: number,
  name: string,
  now: Date,
): Promise<{ id: number } | null> {
  const createdAt = { gt: new Date(now.getTime() - RETRY_MS) };
  return db.classroom.findFirst({
    where: { name, createdAt, teachers: { some: { playerId } }, members: { none: {} } },
    select: { id: true },
  });
}

/** Lists the classes that a player teaches or is in, most recently created or joined first. */
export async function listClasses(ctx: Context, playerId: number): Promise<OwnClass[]> {
  const withClass = { include: { classroom: true } };
  const player = await ctx.db.player.findUnique({
    where: { id: playerId },
    select: { teaching: withClass, memberships: withClass },
  });
  if (!player) return [];
  const taught = player.teaching.map(({ classroom }) => classroom);
  const oldIds = taught.filter(({ createdAt }) => createdAt <= yearAgo(ctx)).map(({ id }) => id);
  const unused = oldIds.length > 0 ? await listUnused(ctx, oldIds) : [];
  const joined = player.memberships.map(({ classroom, name, joinedAt }) => ({
    classroom,
    pupilName: name,
    since: joinedAt,
  }));
  const onlyTaught = taught
    .filter(({ id }) => joined.every(({ classroom }) => classroom.id !== id))
    .map((classroom) => ({ classroom, pupilName: null, since: classroom.createdAt }));
  return [...joined, ...onlyTaught]
    .sort((a, b) => b.since.getTime() - a.since.getTime() || b.classroom.id - a.classroom.id)
    .map(({ classroom: { id, name }, pupilName }) => ({
      id,
      name,
      teaches: taught.some((classroom) => classroom.id === id),
      unused: unused.includes(id),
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
export async function readTaughtClass(
  { db, now }: Context,
  { classId }: TeacherRights,
): Promise<TaughtClass | null> {
  const classroom = await db.classroom.findUnique({ where: { id: classId } });
  if (!classroom) return null;
  const { id, name, code, showsRule } = classroom;
  const closesAt = joiningClosesAt(classroom, now())?.toISOString() ?? null;
  return { id, name, code, open: closesAt !== null, closesAt, showsRule };
}

/** Lets a class's pupils read the rule and its proof, or hides them again. */
export async function setRuleShown(
  { db }: Context,
  { classId }: TeacherRights,
  showsRule: boolean,
): Promise<void> {
  await db.classroom.updateMany({ where: { id: classId }, data: { showsRule } });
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

/** Opens joining for a week, or closes it. */
export async function setOpen(
  { db, now }: Context,
  { classId }: TeacherRights,
  open: boolean,
): Promise<void> {
  const data = open ? { open, openedAt: now() } : { open };
  await db.classroom.updateMany({ where: { id: classId }, data });
}

/** Gives a class a new code. Its pupils stay. */
export async function replaceCode(ctx: Context, { classId }: TeacherRights): Promise<void> {
  await withFreeCode(ctx, (code) =>
    ctx.db.classroom.updateMany({ where: { id: classId }, data: { code } }),
  );
}

/** Calls `store` with a random class code, and retries with another if that code is taken. */
async function withFreeCode<T>(ctx: Context, store: (code: string) => Promise<T>): Promise<T> {
  for (let draw = 1; ; draw++) {
    try {
      return await store(drawCode("class", ctx.random));
    } catch (error) {
      if (!isDuplicate(error) || draw === CODE_DRAWS) throw error;
    }
  }
}
