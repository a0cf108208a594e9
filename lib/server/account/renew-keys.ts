import type pg from "pg";
import { keyOf } from "../../account/name";

/** A stored name, and the key that it was stored under. */
type Keyed = { id: number; name: string; nameKey: string };

// The blocks of Greek letters, plain and with marks.
const HAS_GREEK: string = "[\u0370-\u03ff\u1f00-\u1fff]";

/** For each table with names, the SQL condition for the rows among which a key must be unique. */
const RIVALS: Record<string, string> = {
  Player: "true",
  Member: `other."classId" = own."classId"`,
};

/**
 * Recomputes the keys of Greek names stored by version 0.2, so that they are found when typed in
 * capitals. If the new key is taken, the name keeps its old key, and is still found by that.
 */
export async function renewGreekKeys(client: pg.Client): Promise<void> {
  for (const [table, isRival] of Object.entries(RIVALS)) {
    const { rows } = await client.query<Keyed>(
      `SELECT id, name, "nameKey" FROM "${table}" WHERE "nameKey" ~ $1 ORDER BY id`,
      [HAS_GREEK],
    );
    for (const { id, name } of rows.filter((row) => row.nameKey !== keyOf(row.name))) {
      await client.query(
        `UPDATE "${table}" AS own
         SET "nameKey" = $2
         WHERE id = $1 AND NOT EXISTS (SELECT FROM "${table}" AS other WHERE other."nameKey" = $2 AND ${isRival})`,
        [id, keyOf(name)],
      );
    }
  }
}
