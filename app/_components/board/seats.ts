import type { Side } from "@/lib/game/game";

/** Who holds a seat: someone at this device (nameless if signed out), or elsewhere, or the computer. */
export type Seat =
  { kind: "local"; name: string | null } | { kind: "remote"; name: string } | { kind: "computer" };

/** Who plays each side. */
export type Seats = Record<Side, Seat>;

/** The text colour of each side. */
export const SIDE_COLOURS: Record<Side, string> = {
  player: "text-player",
  opponent: "text-opponent",
};

/** The seats of two people who share a device. */
export const FRIENDS: Seats = {
  player: { kind: "local", name: "Player 1" },
  opponent: { kind: "local", name: "Player 2" },
};

/** Seats a player against the computer. */
export function againstComputer(name: string | null): Seats {
  return { player: { kind: "local", name }, opponent: { kind: "computer" } };
}

/** Gives the name to show for a seat. */
export function nameOf(seat: Seat): string {
  return seat.kind === "computer" ? "Computer" : (seat.name ?? "You");
}
