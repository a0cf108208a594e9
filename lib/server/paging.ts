/** One page of a list that runs from newest to oldest. `older` is the id that the next goes on from. */
export type Page<Item> = { items: Item[]; older: number | null };

const PAGE_SIZE: number = 20;

/** How many rows to read for a page. The extra one shows whether there is a further page. */
export const ROWS_TO_READ: number = PAGE_SIZE + 1;

/** Makes a page of the first rows of a list, given at least {@link ROWS_TO_READ} if there are so many. */
export function pageOf<Row extends { id: number | bigint }, Item>(
  rows: Row[],
  toItem: (row: Row) => Item,
): Page<Item> {
  const shown = rows.slice(0, PAGE_SIZE);
  const older = rows.length > PAGE_SIZE ? Number(shown.at(-1)?.id) : null;
  return { items: shown.map(toItem), older };
}
