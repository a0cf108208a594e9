/** One page of a list, newest first. `older` is the cursor for the next page, or null on the last. */
export type Page<Item> = { items: Item[]; older: number | null };

const PAGE_SIZE: number = 20;

/** How many rows to read for a page. The extra one shows whether there is a further page. */
export const ROWS_TO_READ: number = PAGE_SIZE + 1;

/**
 * Makes a page from a list's first rows. Read {@link ROWS_TO_READ} rows, so that it can tell
 * whether there is another page.
 */
export function pageOf<Row extends { id: number | bigint }, Item>(
  rows: Row[],
  toItem: (row: Row) => Item,
): Page<Item> {
  const shown = rows.slice(0, PAGE_SIZE);
  const older = rows.length > PAGE_SIZE ? Number(shown.at(-1)?.id) : null;
  return { items: shown.map(toItem), older };
}
