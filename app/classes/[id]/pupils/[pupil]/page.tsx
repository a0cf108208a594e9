import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { requireTeacher, type ClassProps } from "@/app/_classes/rights";
import { GameList } from "@/app/_modes/game-list";
import { ProgressPanels } from "@/app/_progress/panels";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Disclosure } from "@/app/_ui/disclosure";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { LocalTime } from "@/app/_ui/local-time";
import { Name } from "@/app/_ui/name";
import { Pager } from "@/app/_ui/pager";
import { dayOf } from "@/lib/calendar";
import { parseId, readQuery, type QueryProps } from "@/lib/query";
import { readClassName } from "@/lib/server/classes/classes";
import { findMember, type Member } from "@/lib/server/classes/members";
import { context } from "@/lib/server/context";
import { finishedGames } from "@/lib/server/games/history";
import { readProgressSince } from "@/lib/server/progress/progress";
import { removePupil, renamePupil, showReturnCode } from "../../../actions";

export const metadata: Metadata = { title: "A pupil" };

const BUTTON: string = "button small justify-self-start";

/** One pupil's progress and games since they joined, for their teacher. */
export default async function PupilPage(props: ClassProps & QueryProps): Promise<ReactNode> {
  const teacher = await requireTeacher(props);
  const memberId = parseId((await props.params).pupil);
  if (!memberId) notFound();
  const { db, now } = context();
  const className = await readClassName(db, teacher);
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
        <Link href={`/classes/${teacher.classId}`} className="link inline-block py-2 wrap-anywhere">
          <span aria-hidden>← </span>
          <bdi translate="no">{className}</bdi>
        </Link>
        <h1>
          <Name>{pupil.name}</Name>
        </h1>
        <p className="text-muted">
          Since joining on <LocalTime moment={pupil.since.toISOString()} />.
        </p>
      </div>
      {!before && <Tools classId={teacher.classId} pupil={pupil} />}
      {!before && <ProgressPanels progress={progress} today={today} />}
      <GameList title="Games" games={games.items} reviews={page} />
      <Pager
        previous={before ? [{ text: "Latest games", href: page }] : []}
        next={games.older ? [{ text: "Older games", href: `${page}?before=${games.older}` }] : []}
      />
    </div>
  );
}

/** What a teacher can do for a pupil: sign them in again, rename them or remove them. */
function Tools({ classId, pupil }: { classId: number; pupil: Member }): ReactNode {
  const { id, name, guest } = pupil;
  const hidden = { classId, id };
  return (
    <Disclosure
      summary={guest ? "Return code, rename or remove" : "Rename or remove"}
      className="items-start gap-6 md:grid-cols-3 [&_code]:text-3xl"
    >
      {guest ? (
        <Form
          action={showReturnCode}
          submit="Show a return code"
          buttonClass={BUTTON}
          hidden={hidden}
          secretId={String(id)}
        >
          <p>On a new device, or signed out? A return code puts them back in their place.</p>
        </Form>
      ) : (
        <p>This pupil has an account of their own, and gets back in by signing in.</p>
      )}
      <Form action={renamePupil} submit="Rename" buttonClass={BUTTON} hidden={hidden}>
        <Field
          key={name}
          label="Name in this class"
          name="name"
          autoComplete="off"
          defaultValue={name}
        />
      </Form>
      <Form action={removePupil} submit="Remove" buttonClass={`${BUTTON} danger`} hidden={hidden}>
        <ConfirmField>
          Take them and their results out of this class. They keep their games.
        </ConfirmField>
      </Form>
    </Disclosure>
  );
}
