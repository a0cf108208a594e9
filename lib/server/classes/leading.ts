import type { Context } from "../context";
import type { TeacherRights } from "./rights";

const NOTED_EVERY_MS: number = 60_000;

/**
 * Marks the class as led for the next 45 minutes, which makes members' pages listen for longer. The
 * class's page, the projector and "Set a task" call it when a teacher opens them. In a class that
 * isn't led, pages stop sooner, so that they don't keep the database awake.
 */
export async function noteLeading({ db, now }: Context, { classId }: TeacherRights): Promise<void> {
  const justNow = new Date(now().getTime() - NOTED_EVERY_MS);
  await db.classroom.updateMany({
    where: { id: classId, OR: [{ ledAt: null }, { ledAt: { lt: justNow } }] },
    data: { ledAt: now() },
  });
}
