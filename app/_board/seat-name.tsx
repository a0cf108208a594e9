import type { ReactNode } from "react";
import { Name } from "@/app/_ui/name";
import { nameOf, type Seat } from "./seats";

/** A seat's name. "You" and "Computer" are ordinary words, which a browser may translate. */
export function SeatName({ seat }: { seat: Seat }): ReactNode {
  if (seat.kind === "computer" || !seat.name) return nameOf(seat);
  return <Name>{seat.name}</Name>;
}
