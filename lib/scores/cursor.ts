/** A pagination cursor in a leaderboard's order: higher scores first, then older accounts. */
export type Cursor = { score: number; playerId: number };

/** Writes a cursor for a link. */
export function formatCursor({ score, playerId }: Cursor): string {
  return `${score}-${playerId}`;
}

/** Reads what {@link formatCursor} writes, and ignores anything else. */
export function parseCursor(text: unknown): Cursor | undefined {
  const match = /^(\d{1,9})-(\d{1,9})$/.exec(String(text));
  return match ? { score: Number(match[1]), playerId: Number(match[2]) } : undefined;
}
