import { notFound } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { BackToClass } from "@/app/_features/classes/back-to-class";
import { Tools } from "@/app/_features/classes/pupils/tools";
import { requireTeacher, type ClassProps } from "@/app/_features/classes/rights";
import { ProgressPanels } from "@/app/_features/progress/panels";
import { GameList } from "@/app/_features/ranked/game-list";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { Name } from "@/app/_ui/name";
import { Pager } from "@/app/_ui/pager";
import { momentTag } from "@/app/_ui/tags";
import { dayOf } from "@/lib/calendar";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { findMember } from "@/lib/server/classes/members";
import { context } from "@/lib/server/context";
import { readProgressSince } from "@/lib/server/progress/progress";
import { finishedGames } from "@/lib/server/ranked/history";

export const generateMetadata: PageMetadata = titled("classes.pupil.tabTitle");

/** One pupil's progress and games since they joined, for their teacher. */
export default async function PupilPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const teacher = await requireTeacher(props);
  const memberId = parseId((await props.params).pupil);
  if (!memberId) notFound();
  const { db, now } = context();
  const pupil = await findMember(db, teacher, memberId);
  if (!pupil) notFound();
  const today = dayOf(now());
  const progress = await readProgressSince(db, pupil.playerId, pupil.since, today);
  const before = parseId((await readQuery(props)).before);
  const games = await finishedGames(db, pupil.playerId, before, pupil.since);
  const page = `/classes/${teacher.classId}/pupils/${pupil.id}`;
  return (
    <div className="page max-w-4xl gap-4">
      <div>
        <BackToClass rights={teacher} part="pupils" />
        <h1>
          <Name>{pupil.name}</Name>
        </h1>
        <p className="text-muted">
          {t.rich("classes.pupil.joinedOn", { date: momentTag(pupil.since.toISOString()) })}
        </p>
      </div>
      {!before && <Tools teacher={teacher} member={pupil} />}
      {!before && <ProgressPanels progress={progress} today={today} />}
      <GameList title={t("classes.pupil.games.title")} games={games.items} reviews={page} />
      <Pager
        previous={before ? [{ text: t("classes.pupil.games.latest"), href: page }] : []}
        next={
          games.older
            ? [{ text: t("classes.pupil.games.older"), href: `${page}?before=${games.older}` }]
            : []
        }
      />
    </div>
  );
}
