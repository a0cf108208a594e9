/**
 * What a player is. An account signs in by itself, and a guest is only a cookie. A pupil was made by
 * one class, signs in with a card, and goes when the class does.
 */
export type PlayerKind = "account" | "guest" | "pupil";

/** Reads a player's kind from their row, in which a pupil is marked as a guest too. */
export function kindOf(row: { guest: boolean; pupilOfId: number | null }): PlayerKind {
  if (row.pupilOfId !== null) return "pupil";
  return row.guest ? "guest" : "account";
}
