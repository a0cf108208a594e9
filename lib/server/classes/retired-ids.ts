import type pg from "pg";

// Two ids are stored with no foreign key, because the row outlasts what it refers to: a game holds
// its task's id in `stage`, and a match's duel holds its class's id in `state`. Such an id must never
// be given out again. A backup holds no counters, so after a restore they have to be worked out.

/** The migration that mends the databases into which an earlier release restored a backup. */
export const RETIRED_IDS_MIGRATION: string = "20270107000000_retired_ids";

/** For each table, a query for the highest of its ids that some row holds without a foreign key. */
const HIGHEST_HELD: Record<string, string> = {
  Task: `SELECT max(stage) FROM "Game" WHERE mode = 'task'`,
  Classroom: `SELECT max((state #>> '{match,classId}')::int) FROM "Duel"`,
};

/** Sees that no task or class, present or future, is taken for one that was deleted. */
export async function retireDeletedIds(client: pg.Client): Promise<void> {
  await disownInheritedRows(client);
  for (const [table, highestHeld] of Object.entries(HIGHEST_HELD)) {
    await client.query(
      `SELECT setval(counter, held)
       FROM pg_get_serial_sequence('"${table}"', 'id') AS counter, (${highestHeld}) AS highest(held)
       WHERE held > coalesce(pg_sequence_last_value(counter::regclass), 0)`,
    );
  }
}

/** Where a deleted task's or class's id has already been given to a new one, replaces it with 0, which is nobody's. */
async function disownInheritedRows(client: pg.Client): Promise<void> {
  await client.query(`
    UPDATE "Game" AS game
    SET stage = 0
    FROM "Task" AS task
    WHERE game.mode = 'task' AND game.stage = task.id AND game."startedAt" < task."setAt"`);
  await client.query(`
    UPDATE "Duel" AS duel
    SET state = jsonb_set(state, '{match,classId}', '0')
    FROM "Classroom" AS classroom
    WHERE (state #>> '{match,classId}')::int = classroom.id AND duel."createdAt" < classroom."createdAt"`);
}
