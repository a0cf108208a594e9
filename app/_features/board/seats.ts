import { showName } from "@/app/_ui/words/names";
import type { Translate } from "@/app/_ui/words/words";
import type { PlayerKind } from "@/lib/account/kind";
import type { Side } from "@/lib/game/side";

/**
 * Who plays a side: a person at this device, a person elsewhere, or the computer. `name` is null
 * for a local guest or visitor, and for a remote player whose account has been deleted.
 */
export type Seat =
  | { kind: "local"; name: string | null; standIn?: StandIn }
  | { kind: "remote"; name: string | null }
  | { kind: "computer" };

/** Who is at a seat that has no name. A teacher's review gives these a local seat too. */
export type StandIn = "computer" | "former";

/** Who plays each side. */
export type Seats = Record<Side, Seat>;

/** The player at this device. */
export type Seated = { name: string; kind: PlayerKind };

/** The text colour of each side. */
export const SIDE_COLOURS: Record<Side, string> = {
  player: "text-player",
  opponent: "text-opponent",
};

/** Seats two people who share a device. */
export function betweenFriends(t: Translate): Seats {
  return {
    player: { kind: "local", name: t("board.seats.first") },
    opponent: { kind: "local", name: t("board.seats.second") },
  };
}

/** Seats the viewer against the computer. A guest is just "You". */
export function againstComputer(viewer: Seated | null): Seats {
  const name = viewer && viewer.kind !== "guest" ? viewer.name : null;
  return { player: { kind: "local", name }, opponent: { kind: "computer" } };
}

/** Seats the viewer against someone elsewhere, who has no name once their account is deleted. */
export function againstPerson(viewer: Seated, other: string | null): Seats {
  return {
    ...againstComputer(viewer),
    opponent: { kind: "remote", name: other },
  };
}

/** Says whether a seat is the one that sentences call "you". */
export function isYou(seat: Seat): boolean {
  return seat.kind === "local" && seat.name === null && !seat.standIn;
}

/** Says which words stand in for a seat's name, if it has none and isn't "you". */
export function standInFor(seat: Seat): StandIn | null {
  if (seat.kind === "computer") return "computer";
  if (seat.kind === "local") return seat.standIn ?? null;
  return seat.name === null ? "former" : null;
}

/** Gives the name to show for a seat, as a label. */
export function nameOf(t: Translate, seat: Seat): string {
  const standIn = standInFor(seat);
  if (standIn) return t(`board.seats.${standIn}`);
  return seat.kind !== "computer" && seat.name ? showName(t, seat.name) : t("board.seats.you");
}
