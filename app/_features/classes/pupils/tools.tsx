import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Disclosure } from "@/app/_ui/disclosure";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { countGamesLost } from "@/lib/server/classes/deleting";
import type { Member } from "@/lib/server/classes/members";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";
import { renamePupil } from "../actions";
import { ResultsLink } from "../results/results-link";
import { newCard, removeFromClass } from "./actions";

/** A member of a class, and their teacher's rights. */
type Props = { teacher: TeacherRights; member: Member };

const BUTTON: string = "button small justify-self-start";

/** A teacher's tools for one member: print or replace their card, rename them, or remove them. */
export function Tools({ teacher, member }: Props): ReactNode {
  const t = useTranslations();
  const { id, name, kind } = member;
  return (
    <Disclosure
      summary={
        kind === "pupil" ? t("classes.pupilTools.titleWithCard") : t("classes.pupilTools.title")
      }
      className="items-start gap-6 md:grid-cols-3"
    >
      {kind === "pupil" ? (
        <CardTools teacher={teacher} member={member} />
      ) : (
        <p>{t(`classes.noCard.${kind}`)}</p>
      )}
      <Form
        action={renamePupil}
        submit={t("classes.pupilTools.rename.submit")}
        buttonClass={BUTTON}
        hidden={{ classId: teacher.classId, id }}
      >
        <Field
          key={name}
          label={t("classes.pupilTools.rename.label")}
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
  const t = useTranslations();
  return (
    <div className="grid grid-cols-1 gap-4">
      <Link href={`/classes/${classId}/cards?pupil=${id}`} className={BUTTON}>
        {t("classes.pupilTools.card.print")}
      </Link>
      <Form
        action={newCard}
        submit={t("classes.pupilTools.card.replace")}
        buttonClass={BUTTON}
        hidden={{ classId, id }}
      >
        <p>{t("classes.pupilTools.card.replaceHelp")}</p>
      </Form>
    </div>
  );
}

/** The form that removes a member. It says what would be deleted, and offers the results first. */
async function Removal({ teacher, member }: Props): Promise<ReactNode> {
  const t = await getTranslations();
  const { classId } = teacher;
  const games = await countGamesLost(context().db, teacher, member.playerId);
  return (
    <Form
      action={removeFromClass}
      submit={t("classes.pupilTools.remove.submit")}
      buttonClass={`${BUTTON} danger`}
      hidden={{ classId, id: member.id }}
    >
      <ResultsLink classId={classId} />
      <ConfirmField>
        {member.kind === "pupil"
          ? t("classes.pupilTools.remove.confirmPupil", { games })
          : t("classes.pupilTools.remove.confirmMember")}
      </ConfirmField>
    </Form>
  );
}
