/**
 * The kinds of player. An account has a password or a provider, and a guest has only a cookie. A
 * pupil is created by one class, signs in with a card, and is deleted with the class. All three are
 * rows of one table, so signing up fills in a guest's row.
 */
export type PlayerKind = "account" | "guest" | "pupil";

/** Reads a player's kind from their row, in which a pupil is marked as a guest too. */
export function kindOf(row: { guest: boolean; pupilOfId: number | null }): PlayerKind {
  if (row.pupilOfId !== null) return "pupil";
  return row.guest ? "guest" : "account";
}
