import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireTeacher, type ClassProps } from "@/app/_classes/rights";
import { GameList } from "@/app/_modes/game-list";
import { ProgressPanels } from "@/app/_progress/panels";
import { LocalTime } from "@/app/_ui/local-time";
import { Name } from "@/app/_ui/name";
import { Pager } from "@/app/_ui/pager";
import { dayOf } from "@/lib/calendar";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { findMember } from "@/lib/server/classes/members";
import { context } from "@/lib/server/context";
import { finishedGames } from "@/lib/server/games/history";
import { readProgressSince } from "@/lib/server/progress/progress";
import { BackToClass } from "../../back-to-class";
import { Tools } from "../tools";

export const metadata: Metadata = { title: "A pupil" };

/** One pupil's progress and games since they joined, for their teacher. */
export default async function PupilPage(props: ClassProps & QueryProps): Promise<ReactNode> {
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
        <BackToClass rights={teacher} />
        <h1>
          <Name>{pupil.name}</Name>
        </h1>
        <p className="text-muted">
          Since joining on <LocalTime moment={pupil.since.toISOString()} />.
        </p>
      </div>
      {!before && <Tools teacher={teacher} member={pupil} />}
      {!before && <ProgressPanels progress={progress} today={today} />}
      <GameList title="Games" games={games.items} reviews={page} />
      <Pager
        previous={before ? [{ text: "Latest games", href: page }] : []}
        next={games.older ? [{ text: "Older games", href: `${page}?before=${games.older}` }] : []}
      />
    </div>
  );
}
