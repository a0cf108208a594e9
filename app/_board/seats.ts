import type { PlayerKind } from "@/lib/accounts/kind";
import type { Side } from "@/lib/game/game";

/**
 * Who plays a side: a person at this device, a person elsewhere, or the computer. A person at this
 * device has no name unless they have an account or are a pupil.
 */
export type Seat =
  { kind: "local"; name: string | null } | { kind: "remote"; name: string } | { kind: "computer" };

/** Who plays each side. */
export type Seats = Record<Side, Seat>;

/** The player at this device. */
export type Seated = { name: string; kind: PlayerKind };

/** The text colour of each side. */
export const SIDE_COLOURS: Record<Side, string> = {
  player: "text-player",
  opponent: "text-opponent",
};

/** What stands for the name of someone whose account is deleted. */
export const FORMER_PLAYER: string = "A former player";

/** The seats of two people who share a device. */
export const FRIENDS: Seats = {
  player: { kind: "local", name: "Player 1" },
  opponent: { kind: "local", name: "Player 2" },
};

/** Seats the viewer against the computer. A guest is just "You". */
export function againstComputer(viewer: Seated | null): Seats {
  const name = viewer && viewer.kind !== "guest" ? viewer.name : null;
  return { player: { kind: "local", name }, opponent: { kind: "computer" } };
}

/** Seats the viewer against someone elsewhere, who has no name once their account is deleted. */
export function againstPerson(viewer: Seated, other: string | null): Seats {
  return {
    ...againstComputer(viewer),
    opponent: { kind: "remote", name: other ?? FORMER_PLAYER },
  };
}

/** Gives the name to show for a seat. */
export function nameOf(seat: Seat): string {
  if (seat.kind === "computer") return "Computer";
  return seat.name ?? "You";
}
