import type pg from "pg";

// Two ids are stored with no foreign key, because the row outlasts what it refers to: a game holds
// its task's id in `stage`, and a match's duel holds its class's id in `state`. Such an id must
// never be given out again. A backup holds no counters, so after a restore they have to be worked
// out.

/** The migration that repairs id counters in databases that were restored without this step. */
export const RETIRED_IDS_MIGRATION: string = "20270107000000_retired_ids";

/** For each table, a query for the highest of its ids that some row holds without a foreign key. */
const HIGHEST_HELD: Record<string, string> = {
  Task: `SELECT max(stage) FROM "Game" WHERE mode = 'task'`,
  Classroom: `SELECT max((state #>> '{match,classId}')::int) FROM "Duel"`,
};

/**
 * Ensures that no task or class, present or future, inherits the games or duels of a deleted one.
 */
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

/**
 * Finds games and duels that refer to a task or class created after them, which means that the id
 * was reused, and sets the reference to 0, which matches nothing.
 */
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
