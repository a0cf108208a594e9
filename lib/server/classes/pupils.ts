import { randomUUID } from "node:crypto";
import type { Name } from "../../accounts/name";
import { drawCode } from "../../classes/code";
import { isListTooLong, judgeNames, namesToAdd } from "../../classes/register";
import { isRefusal, refuse, type Reply } from "../../refusal";
import { anonymousNames } from "../accounts/guests";
import { newSessionVersion } from "../accounts/players";
import type { Session } from "../accounts/session";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import type { Prisma } from "../database/generated/client";
import { lockClass } from "../database/locks";
import { listNames } from "./members";
import type { TeacherRights } from "./rights";

/** A pupil who is about to be made. */
type NewPupil = { name: Name; sessionVersion: string };

/** Makes a pupil of each name, one to a line, that the class doesn't have: all of them, or none. */
export async function addPupils(
  ctx: Context,
  teacher: TeacherRights,
  typed: string,
): Promise<Reply> {
  if (isListTooLong(typed)) return refuse("list-too-long");
  return ctx.db.$transaction(async (tx) => {
    const classroom = await lockClass(tx, teacher.classId);
    if (!classroom) return refuse("not-found");
    const present = await listNames(tx, teacher);
    const names = namesToAdd(judgeNames(typed.split(/[\r\n]+/), present));
    if (isRefusal(names)) return names;
    const pupils = names.map((name) => ({ name, sessionVersion: newSessionVersion() }));
    await insertPupils(ctx, tx, teacher.classId, pupils);
    return null;
  });
}

/** Stores new pupils with their cards and places, and gives their sessions. Lock the class first. */
export async function insertPupils(
  ctx: Context,
  tx: Queries,
  classId: number,
  pupils: NewPupil[],
): Promise<Session[]> {
  const joinedAt = ctx.now();
  const players = await tx.player.createManyAndReturn({
    data: pupils.map(({ sessionVersion }) => pupilRow(ctx, classId, sessionVersion)),
    select: { id: true, sessionVersion: true },
  });
  const ids = new Map(players.map(({ id, sessionVersion }) => [sessionVersion, id]));
  const stored = pupils.map((pupil) => ({ ...pupil, id: Number(ids.get(pupil.sessionVersion)) }));
  await tx.member.createMany({
    data: stored.map(({ id, name }) => ({ ...name, classId, playerId: id, joinedAt })),
  });
  return stored.map(({ id, sessionVersion, name }) => ({
    id,
    sessionVersion,
    name: name.name,
    kind: "pupil",
  }));
}

/** Builds a pupil's row. Its name is made up, so whatever shows it outside the class gives nothing away. */
function pupilRow(
  ctx: Context,
  classId: number,
  sessionVersion: string,
): Prisma.PlayerCreateManyInput {
  return {
    ...anonymousNames(ctx, randomUUID()),
    guest: true,
    pupilOfId: classId,
    card: drawCode("card", ctx.random),
    sessionVersion,
    createdAt: ctx.now(),
  };
}
