import type { ReactNode } from "react";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Disclosure } from "@/app/_ui/disclosure";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { counted } from "@/app/_words/phrases";
import { countGamesLost } from "@/lib/server/classes/deleting";
import type { Member } from "@/lib/server/classes/members";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";
import { renamePupil } from "../../actions";
import { ResultsLink } from "../results-link";
import { NO_CARD } from "../words";
import { newCard, removeFromClass } from "./actions";

/** A member of a class, and their teacher's rights. */
type Props = { teacher: TeacherRights; member: Member };

const BUTTON: string = "button small justify-self-start";

/** What a teacher can do for a member: see to their card, rename them or remove them. */
export function Tools({ teacher, member }: Props): ReactNode {
  const { id, name, kind } = member;
  return (
    <Disclosure
      summary={kind === "pupil" ? "Card, rename or remove" : "Rename or remove"}
      className="items-start gap-6 md:grid-cols-3"
    >
      {kind === "pupil" ? <CardTools teacher={teacher} member={member} /> : <p>{NO_CARD[kind]}</p>}
      <Form
        action={renamePupil}
        submit="Rename"
        buttonClass={BUTTON}
        hidden={{ classId: teacher.classId, id }}
      >
        <Field
          key={name}
          label="Name in this class"
          name="name"
          autoComplete="off"
          defaultValue={name}
        />
      </Form>
      <Removal teacher={teacher} member={member} />
    </Disclosure>
  );
}

/** Prints a pupil's card again, or replaces it. */
function CardTools({ teacher: { classId }, member: { id } }: Props): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-4">
      <Link href={`/classes/${classId}/cards?pupil=${id}`} className={BUTTON}>
        Print card
      </Link>
      <Form action={newCard} submit="New card" buttonClass={BUTTON} hidden={{ classId, id }}>
        <p>
          If someone else may have the card, replace it. The old one stops working, and the pupil is
          signed out everywhere.
        </p>
      </Form>
    </div>
  );
}

/** Removes a member, after saying what goes with them and offering the results. */
async function Removal({ teacher, member }: Props): Promise<ReactNode> {
  const { classId } = teacher;
  const games = await countGamesLost(context().db, teacher, member.playerId);
  return (
    <Form
      action={removeFromClass}
      submit="Remove"
      buttonClass={`${BUTTON} danger`}
      hidden={{ classId, id: member.id }}
    >
      <ResultsLink classId={classId} />
      <ConfirmField>
        {member.kind === "pupil"
          ? `Delete this pupil for good, with their card, their ${counted(games, "ranked game")} and all their results.`
          : "Take them and their results out of this class. They keep their games."}
      </ConfirmField>
    </Form>
  );
}
