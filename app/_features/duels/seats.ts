import {
  againstComputer,
  againstPerson,
  type Seated,
  type Seats,
} from "@/app/_features/board/seats";
import type { OwnDuel } from "@/lib/server/duels/store";

/** Seats the viewer against whoever their duel is with. In a match, that may be the computer. */
export function seatsIn({ duel, other }: Pick<OwnDuel, "duel" | "other">, viewer: Seated): Seats {
  return duel.match?.computer ? againstComputer(viewer) : againstPerson(viewer, other);
}
