import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { Room } from "../harness/classroom";
import { sendForm } from "../harness/client";
import { query } from "../harness/scratch-database";
import type { Colleague } from "./ledger";
import { callerOf, passOverOutage, twice, untilAnswered } from "./network";

const STEP_MS: number = 1000;

/** Has a colleague accept an invitation and leave again, over and over, until told to stop. */
export async function keepChangingTeachers(
  urls: string[],
  room: Room,
  colleague: Colleague,
  stop: AbortSignal,
): Promise<void> {
  while (!stop.aborted) {
    try {
      await (colleague.teaches ? leave : start)(urls, room, colleague);
    } catch (error) {
      passOverOutage(error);
    }
    await setTimeout(STEP_MS);
  }
}

/**
 * Checks that the class's stored teachers match the colleague's last confirmed joining or leaving.
 */
export async function auditTeachers(
  url: string,
  { name, teaches, changes }: Colleague,
): Promise<void> {
  const rows = await query<{ name: string }>(
    url,
    `SELECT name
     FROM "Teacher" AS teacher JOIN "Player" AS player ON player.id = "playerId"
     WHERE teacher.id > (SELECT min(id) FROM "Teacher" WHERE "classId" = teacher."classId")`,
  );
  const stored = rows.map((row) => row.name);
  const isTeaching = teaches ?? stored.length > 0;
  assert.deepEqual(stored, isTeaching ? [name] : [], "The class's teachers are wrong.");
  console.log(`  Right: ${changes} changes of teachers.`);
}

/** Has the teacher invite the colleague, who accepts twice at once. */
async function start(
  urls: string[],
  { teacher, path, classId }: Room,
  colleague: Colleague,
): Promise<void> {
  const { invitation } = await untilAnswered("an invitation", () =>
    sendForm(callerOf(urls, teacher), `${path}/settings`, "addTeacher", { classId }),
  );
  if (!invitation) return;
  const { token } = invitation;
  const page = `/classes/invitation/${token}`;
  colleague.teaches = undefined;
  const requests = twice(() =>
    sendForm(callerOf(urls, colleague), page, "startTeaching", { token }).catch(passOverOutage),
  );
  const replies = await Promise.all(requests);
  const isConfirmed = replies.some((reply) => reply?.redirect === path);
  if (isConfirmed) confirm(colleague, true);
}

/** Has the colleague leave the class. */
async function leave(urls: string[], { path, classId }: Room, colleague: Colleague): Promise<void> {
  colleague.teaches = undefined;
  const { redirect } = await sendForm(
    callerOf(urls, colleague),
    `${path}/settings`,
    "leaveTeaching",
    {
      classId,
      sure: "on",
    },
  );
  if (redirect?.includes("teaching-left")) confirm(colleague, false);
}

/** Records a change that the server has confirmed. */
function confirm(colleague: Colleague, teaches: boolean): void {
  colleague.teaches = teaches;
  colleague.changes++;
}
