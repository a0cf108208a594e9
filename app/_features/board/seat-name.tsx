import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Name } from "@/app/_ui/name";
import type { Tag } from "@/app/_ui/tags";
import { nameOf, standInFor, type Seat } from "./seats";

/** A seat's name. "You" and "Computer" are ordinary words, which a browser may translate. */
export function SeatName({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations();
  if (seat.kind === "computer" || !seat.name) return nameOf(t, seat);
  return <Name>{seat.name}</Name>;
}

/** Makes the rich-text tag that renders a seat's name as the subject of a message. */
export function seatTag(seat: Seat): Tag {
  return function seated(): ReactNode {
    return <Subject seat={seat} />;
  };
}

/** A seat's name at the start of a sentence, where a stand-in may need an article. */
function Subject({ seat }: { seat: Seat }): ReactNode {
  const t = useTranslations();
  const standIn = standInFor(seat);
  return standIn ? t(`board.seats.subjects.${standIn}`) : <SeatName seat={seat} />;
}
