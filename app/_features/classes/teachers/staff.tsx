import { useTranslations } from "next-intl";
import { use, type ReactNode } from "react";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { CopyButton } from "@/app/_ui/copy-button";
import { Form } from "@/app/_ui/form";
import { Name } from "@/app/_ui/name";
import { ReplyContext } from "@/app/_ui/reply-context";
import { ShownFor } from "@/app/_ui/shown-for";
import { nameTag } from "@/app/_ui/tags";
import { PROOF_MS } from "@/lib/account/proof";
import { isRefusal } from "@/lib/refusal";
import type { Staff, Teacher } from "@/lib/server/classes/teachers";
import { addTeacher, leaveTeaching, removeTeacher, withdrawTeacherLink } from "./actions";

/** A class's teachers, and the site's address as others can reach it. */
type Props = { classId: number; staff: Staff; origin: string };

/** A class, when its open invitation was made if it has one, and the site's address. */
type InvitingProps = { classId: number; invitedAt: string | null; origin: string };

const BUTTON: string = "button small justify-self-start";

/** Who teaches the class, and the ways to add a teacher and to leave. */
export function Teachers({ classId, staff, origin }: Props): ReactNode {
  const t = useTranslations();
  const { teachers, invitedAt, teacherHasLeft } = staff;
  return (
    <section className="card grid grid-cols-1 items-start gap-x-10 gap-y-4 md:grid-cols-2 print:hidden">
      <h2 className="col-span-full">{t("classes.staff.title")}</h2>
      <div className="grid grid-cols-1 gap-4">
        <TeacherList classId={classId} teachers={teachers} />
        {teacherHasLeft && <p className="font-semibold">{t("classes.staff.cardsWarning")}</p>}
        {teachers.length > 1 && (
          <Form
            action={leaveTeaching}
            submit={t("classes.staff.leave.submit")}
            buttonClass={`${BUTTON} danger`}
            hidden={{ classId }}
          >
            <ConfirmField>{t("classes.staff.leave.confirm")}</ConfirmField>
          </Form>
        )}
      </div>
      <Inviting classId={classId} invitedAt={invitedAt} origin={origin} />
    </section>
  );
}

/** Lists the teachers, longest-serving first. Only the longest-serving can remove the others. */
function TeacherList({ classId, teachers }: { classId: number; teachers: Teacher[] }): ReactNode {
  const t = useTranslations();
  const mayRemove = teachers[0]?.isViewer;
  return (
    <ul className="grid grid-cols-1 gap-2">
      {teachers.map(({ id, name, isViewer }) => (
        <li key={name} className="flex flex-wrap items-center justify-between gap-x-3">
          <span className="min-w-0 font-semibold">
            <Name>{name}</Name>{" "}
            {isViewer && (
              <span className="text-xs text-player">{t("classes.staff.youMarker")}</span>
            )}
          </span>
          {mayRemove && !isViewer && (
            <Form
              action={removeTeacher}
              submit={t("classes.staff.remove")}
              className="mt-2 grid w-full grid-cols-1 gap-3"
              buttonClass={`${BUTTON} danger`}
              hidden={{ classId, id }}
            >
              <ConfirmField>
                {t.rich("classes.staff.removeConfirm", { name: nameTag(name) })}
              </ConfirmField>
            </Form>
          )}
        </li>
      ))}
    </ul>
  );
}

/** The forms to invite a colleague, and to show or withdraw an open invitation. */
function Inviting({ classId, invitedAt, origin }: InvitingProps): ReactNode {
  const t = useTranslations();
  return (
    <div className="grid grid-cols-1 gap-3">
      <Form
        action={addTeacher}
        submit={invitedAt ? t("classes.staff.invite.show") : t("classes.staff.invite.submit")}
        buttonClass={`${BUTTON} group-has-[code]:hidden`}
        hidden={{ classId }}
        className="group grid grid-cols-1 gap-3"
      >
        <p>{invitedAt ? t("classes.staff.invite.linkHelp") : t("classes.staff.invite.help")}</p>
        <InvitationLink invitedAt={invitedAt} origin={origin} />
      </Form>
      {invitedAt && (
        <Form
          action={withdrawTeacherLink}
          submit={t("classes.staff.invite.withdraw")}
          buttonClass={BUTTON}
          hidden={{ classId }}
        />
      )}
    </div>
  );
}

/**
 * Shows the invitation link from the enclosing form's reply. It is hidden after a few minutes, or
 * once the invitation is no longer open.
 */
function InvitationLink({ invitedAt, origin }: Omit<InvitingProps, "classId">): ReactNode {
  const t = useTranslations();
  const reply = use(ReplyContext);
  const invitation = isRefusal(reply) ? undefined : reply?.invitation;
  if (invitation?.invitedAt !== invitedAt) return null;
  const address = `${origin}/classes/invitation/${invitation.token}`;
  return (
    <ShownFor id={invitation.sentAt} ms={PROOF_MS} afterwards={null}>
      <div ref={focusButton} className="flex flex-wrap items-start gap-3">
        <code dir="ltr" translate="no" className="w-full text-sm wrap-anywhere select-all">
          {address}
        </code>
        <CopyButton label={t("ui.actions.copyLink")} text={() => address} />
      </div>
    </ShownFor>
  );
}

/**
 * A ref callback that focuses the element's button, since the button just pressed is now hidden.
 */
function focusButton(element: HTMLElement | null): void {
  element?.querySelector("button")?.focus();
}
