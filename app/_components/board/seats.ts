import type { Side } from "@/lib/game/game";

/** What to call each side. A null name is a visitor who isn't signed in: "You". */
export type Seats = { player: string | null; opponent: string };

/** The text colour of each side. */
export const SIDE_COLOURS: Record<Side, string> = {
  player: "text-player",
  opponent: "text-opponent",
};

/** The seats in a game between two people. */
export const FRIENDS: Seats = { player: "Player 1", opponent: "Player 2" };

/** Seats a player against the computer. */
export function againstComputer(name: string | null): Seats {
  return { player: name, opponent: "Computer" };
}

/** Says whether the computer holds the other seat. */
export function hasComputer(seats: Seats): boolean {
  return seats.opponent === "Computer";
}
