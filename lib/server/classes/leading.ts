import type { Context } from "../context";
import type { TeacherRights } from "./rights";

const NOTED_EVERY_MS: number = 60_000;

/** Records that a teacher is leading the class, so that its pupils' pages listen briskly. */
export async function noteLeading({ db, now }: Context, { classId }: TeacherRights): Promise<void> {
  const justNow = new Date(now().getTime() - NOTED_EVERY_MS);
  await db.classroom.updateMany({
    where: { id: classId, OR: [{ ledAt: null }, { ledAt: { lt: justNow } }] },
    data: { ledAt: now() },
  });
}
