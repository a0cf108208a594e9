/** Some of one table's rows, each a line of JSON. */
export type Batch = { table: string; rows: string[] };

/** A row of a backup, by column. */
type Row = Record<string, unknown>;

/** The first version of backup whose rows all fit today's tables. */
export const TEACHERS_BACKUP_VERSION: number = 12;

/** Converts an older backup's rows to the current schema, as the migrations would. */
export function inTodaysShape(batch: Batch): Batch[] {
  const { table } = batch;
  switch (table) {
    case "Classroom": {
      const classes = parse(batch);
      const teachers = classes.map(({ id, teacherId }) => ({ classId: id, playerId: teacherId }));
      return [batchOf(table, classes, ["teacherId"]), batchOf("Teacher", teachers, [])];
    }
    case "Colleague":
      // New ids put each class's colleagues after its first teacher.
      return [batchOf("Teacher", parse(batch), ["id"])];
    case "Member":
      return [batchOf(table, parse(batch), ["returnHash", "returnBy"])];
    default:
      return [batch];
  }
}

/** Reads a batch's rows. */
function parse({ rows }: Batch): Row[] {
  return rows.map((line) => JSON.parse(line));
}

/** Writes some rows as a batch, without the columns that their table no longer has. */
function batchOf(table: string, rows: Row[], dropped: string[]): Batch {
  const lines = rows.map((row) =>
    JSON.stringify(row, (column, value) => (dropped.includes(column) ? undefined : value)),
  );
  return { table, rows: lines };
}
