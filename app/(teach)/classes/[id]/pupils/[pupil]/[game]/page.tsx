import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Review } from "@/app/_features/board/review/review";
import { againstComputer } from "@/app/_features/board/seats";
import { requireTeacher, type ClassProps } from "@/app/_features/classes/rights";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { nameTag, strong } from "@/app/_ui/tags";
import { playedOf } from "@/lib/modes/modes";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { findMember } from "@/lib/server/classes/members";
import { context } from "@/lib/server/context";
import { findGameOf } from "@/lib/server/ranked/history";

export const generateMetadata: PageMetadata = titled("ui.actions.review");

/** The review of a game that a pupil has played since joining, for their teacher. */
export default async function PupilReviewPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const teacher = await requireTeacher(props);
  const params = await props.params;
  const memberId = parseId(params.pupil);
  const gameId = parseId(params.game);
  if (!memberId || !gameId) notFound();
  const { db } = context();
  const pupil = await findMember(db, teacher, memberId);
  if (!pupil) notFound();
  const found = await findGameOf(db, pupil.playerId, gameId, pupil.since);
  const played = found && playedOf(found.game);
  if (!played) notFound();
  const page = `/classes/${teacher.classId}/pupils/${pupil.id}`;
  return (
    <>
      <p className="page block text-muted">
        {t.rich("classes.pupil.reviewNote", { strong, name: nameTag(pupil.name) })}
      </p>
      <Review
        played={played}
        seats={againstComputer({ name: pupil.name, kind: "pupil" })}
        board={page}
        self={`${page}/${gameId}`}
        until={parseId((await readQuery(props)).until)}
      />
    </>
  );
}
