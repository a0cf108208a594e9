/**
 * Tells the practice board's own changes to the query string from navigation. The board writes its
 * game to the URL, and sees each write a moment later. Any other change (a link, the form, Back or
 * Forward) is an "arrival", and restarts the board, since Next doesn't fetch a page again for the
 * URL that it was rendered for.
 */
export type AddressLog = {
  /** The query as it was last seen. */
  seen: string;
  /** The queries that the board has written and not yet seen, oldest first. */
  written: string[];
  /** How many arrivals there have been. */
  arrivals: number;
};

/** Notes that the board has written a query. */
export function afterWriting(log: AddressLog, query: string): AddressLog {
  return { ...log, written: [...log.written, query] };
}

/** Records a change of the query. Of several quick writes, the board may see only the last. */
export function afterSeeing(log: AddressLog, query: string): AddressLog {
  const index = log.written.lastIndexOf(query);
  if (index === -1) return { seen: query, written: [], arrivals: log.arrivals + 1 };
  return { ...log, seen: query, written: log.written.slice(index + 1) };
}
