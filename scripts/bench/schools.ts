import { inTransaction } from "../../lib/server/database/bulk";
import { query } from "../harness/scratch-database";
import { addActivities, GAMES_A_TASK, type ActivityCounts } from "./activities";

/**
 * The player id of the first class's teacher. The nth class is taught by `FIRST_TEACHER + n - 1`.
 */
export const FIRST_TEACHER: number = 1000;

const PUPILS: number = 30;
const ACTIVITIES: ActivityCounts = { tasks: 5, tournaments: 3 };

// Inserts the classes and their pupils. The pupils' summaries are made up, but of a realistic size.
const CLASSES: string = `
  INSERT INTO "Classroom" (name, code, open, "createdAt")
  SELECT 'Year 7', lpad(nth::text, 6, '0'), false, now() - interval '90 days'
  FROM wanted ORDER BY nth;

  INSERT INTO "Teacher" ("classId", "playerId") SELECT id, ${FIRST_TEACHER} + id - 1 FROM "Classroom";

  INSERT INTO "Player" (name, "nameKey", look, "caselessLook", stamp, "createdAt", guest, "pupilOfId", card)
  SELECT card, card, card, card, '1', class."createdAt", true, class.id, card
  FROM "Classroom" AS class, generate_series(1, ${PUPILS}) seat,
    LATERAL (SELECT lpad((class.id * ${PUPILS} + seat)::text, 12, '0') AS card) made
  ORDER BY card;

  INSERT INTO "Member" ("classId", "playerId", name, "nameKey", skeleton, "caselessSkeleton", "joinedAt")
  SELECT "pupilOfId", id, 'Pupil ' || id, id, id, id, "createdAt"
  FROM "Player" WHERE "pupilOfId" IS NOT NULL ORDER BY id;

  INSERT INTO "MemberSummary" ("memberId", games, decisions, misses, "lastPlayed")
  SELECT id, ${ACTIVITIES.tasks * GAMES_A_TASK}, repeat('10', 50), '{}', now() FROM "Member"`;

/** Adds classes, with a term's tasks and tournaments, to a filled database that has none. */
export async function addSchools(url: string, classes: number): Promise<void> {
  if (await findPupil(url)) return;
  await inTransaction({ url }, async (client) => {
    await client.query(
      `CREATE TEMP TABLE wanted ON COMMIT DROP AS SELECT generate_series(1, ${classes}) nth`,
    );
    await client.query(CLASSES);
    await addActivities(client, ACTIVITIES);
  });
  await query(url, "VACUUM ANALYZE");
}

/** Finds the id of a pupil of the first class. */
export async function findPupil(url: string): Promise<number | undefined> {
  const [pupil] = await query<{ id: number }>(
    url,
    `SELECT id FROM "Player" WHERE "pupilOfId" = 1 ORDER BY id LIMIT 1`,
  );
  return pupil?.id;
}
