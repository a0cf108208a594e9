/**
 * What a board knows of its page's query. The board writes its game there, and sees each write come
 * back a moment later. Any other change is an arrival: a link, the form, Back or Forward.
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

/** Notes that the query has changed. Of several quick writes, only the last may come back. */
export function afterSeeing(log: AddressLog, query: string): AddressLog {
  const index = log.written.lastIndexOf(query);
  if (index === -1) return { seen: query, written: [], arrivals: log.arrivals + 1 };
  return { ...log, seen: query, written: log.written.slice(index + 1) };
}
