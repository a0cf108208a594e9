import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { CopyButton } from "@/app/_ui/copy-button";
import { Form } from "@/app/_ui/form";
import { Name } from "@/app/_ui/name";
import type { Staff, Teacher } from "@/lib/server/classes/teachers";
import { addTeacher, leaveTeaching, removeTeacher, withdrawTeacherLink } from "../staff-actions";

/** A class's teachers, and the site's address as others can reach it. */
type Props = { classId: number; staff: Staff; origin: string };

const BUTTON: string = "button small justify-self-start";

/** Who teaches the class, and the ways to add a teacher and to leave. */
export function Teachers({ classId, staff, origin }: Props): ReactNode {
  const t = useTranslations();
  const { teachers, invitation } = staff;
  return (
    <section className="card grid grid-cols-1 items-start gap-x-10 gap-y-4 md:grid-cols-2 print:hidden">
      <h2 className="col-span-full">{t("teacher.teachers")}</h2>
      <div className="grid grid-cols-1 gap-4">
        <TeacherList classId={classId} teachers={teachers} />
        {teachers.length > 1 && (
          <p className="text-sm text-muted">{t("teacher.aTeacherWhoLeavesMay")}</p>
        )}
        {teachers.length > 1 && (
          <Form
            action={leaveTeaching}
            submit={t("teacher.leaveClass")}
            buttonClass={`${BUTTON} danger`}
            hidden={{ classId }}
          >
            <ConfirmField>{t("teacher.leaveThisClassToIts")}</ConfirmField>
          </Form>
        )}
      </div>
      {invitation ? (
        <OpenInvitation classId={classId} address={`${origin}/classes/invitation/${invitation}`} />
      ) : (
        <Form
          action={addTeacher}
          submit={t("teacher.addATeacher")}
          buttonClass={BUTTON}
          hidden={{ classId }}
        >
          <p>{t("teacher.aColleagueWithAnAccount")}</p>
        </Form>
      )}
    </section>
  );
}

/** The teachers' names. The first of them can remove any other. */
function TeacherList({ classId, teachers }: { classId: number; teachers: Teacher[] }): ReactNode {
  const t = useTranslations();
  const mayRemove = teachers[0]?.isViewer;
  return (
    <ul className="grid grid-cols-1 gap-2">
      {teachers.map(({ colleagueId, name, isViewer }) => (
        <li key={name} className="flex flex-wrap items-center justify-between gap-x-3">
          <span className="min-w-0 font-semibold">
            <Name>{name}</Name>{" "}
            {isViewer && <span className="text-xs text-player">{t("common.you")}</span>}
          </span>
          {mayRemove && colleagueId && (
            <Form
              action={removeTeacher}
              submit={t("teacher.removeTeacher")}
              buttonClass={BUTTON}
              hidden={{ classId, id: colleagueId }}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

/** The link to send to a colleague, and the way to withdraw it. */
function OpenInvitation({ classId, address }: { classId: number; address: string }): ReactNode {
  const t = useTranslations();
  return (
    <div className="grid grid-cols-1 gap-3">
      <p>{t("teacher.sendThisLink")}</p>
      <code dir="ltr" translate="no" className="text-sm wrap-anywhere select-all">
        {address}
      </code>
      <div className="flex flex-wrap items-start gap-2">
        <CopyButton label={t("common.copyLink")} text={() => address} />
        <Form
          action={withdrawTeacherLink}
          submit={t("teacher.withdraw")}
          buttonClass={BUTTON}
          hidden={{ classId }}
        />
      </div>
    </div>
  );
}
