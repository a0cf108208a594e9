import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Review } from "@/app/_features/board/review/review";
import type { Seat } from "@/app/_features/board/seats";
import { requireTeacher, type ClassProps } from "@/app/_features/classes/rights";
import { roundLink } from "@/app/_features/classes/tournaments/round-link";
import { standInAt } from "@/app/_features/classes/tournaments/words";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { chooserOf, seenBy, sideOf, type Role } from "@/lib/duel/duel";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { findMatch, type NamedMatch } from "@/lib/server/classes/tournaments/views";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("ui.actions.review");

/** The review of one finished game in a tournament match, for a teacher to show the class. */
export default async function MatchReviewPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  const teacher = await requireTeacher(props);
  const id = parseId((await props.params).match) ?? notFound();
  const match = (await findMatch(context().db, teacher, id)) ?? notFound();
  const query = await readQuery(props);
  const number = parseId(query.game) ?? 1;
  const { game, ending } = seenBy("host", match.duel.games[number - 1] ?? notFound());
  if (!ending) notFound();
  const page = `/classes/${teacher.classId}`;
  const onScreen = "screen" in query;
  return (
    <div className={onScreen ? "xl:[@media(min-height:60rem)]:[zoom:1.4]" : ""}>
      <Review
        played={{ game, ending, chooser: sideOf(chooserOf(number), "host") }}
        seats={{ player: seatOf(match, "host"), opponent: seatOf(match, "friend") }}
        board={
          onScreen ? `${page}/screen` : roundLink(teacher.classId, match.tournamentId, match.round)
        }
        self={`${page}/matches/${id}?game=${number}${onScreen ? "&screen" : ""}`}
        until={parseId(query.until)}
      />
    </div>
  );
}

/** Makes one side's seat. It is a local seat, so that the review calls neither player "you". */
function seatOf({ duel, names }: NamedMatch, role: Role): Seat {
  const name = names[role];
  if (name) return { kind: "local", name };
  return { kind: "local", name, standIn: standInAt(role, duel.match?.computer ?? false) };
}
