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
  const { teachers, invitation } = staff;
  return (
    <section className="card grid grid-cols-1 items-start gap-x-10 gap-y-4 md:grid-cols-2 print:hidden">
      <h2 className="col-span-full">Teachers</h2>
      <div className="grid grid-cols-1 gap-4">
        <TeacherList classId={classId} teachers={teachers} />
        {teachers.length > 1 && (
          <p className="text-sm text-muted">
            A teacher who leaves may have kept the cards. Under “Print cards” you can make new ones
            for everyone.
          </p>
        )}
        {teachers.length > 1 && (
          <Form
            action={leaveTeaching}
            submit="Leave class"
            buttonClass={`${BUTTON} danger`}
            hidden={{ classId }}
          >
            <ConfirmField>Leave this class to its other teachers. Its pupils stay.</ConfirmField>
          </Form>
        )}
      </div>
      {invitation ? (
        <OpenInvitation classId={classId} address={`${origin}/classes/invitation/${invitation}`} />
      ) : (
        <Form action={addTeacher} submit="Add a teacher" buttonClass={BUTTON} hidden={{ classId }}>
          <p>
            A colleague with an account can teach this class with you, or take it over when you
            leave.
          </p>
        </Form>
      )}
    </section>
  );
}

/** The teachers' names. The first of them can remove any other. */
function TeacherList({ classId, teachers }: { classId: number; teachers: Teacher[] }): ReactNode {
  const mayRemove = teachers[0]?.isViewer;
  return (
    <ul className="grid grid-cols-1 gap-2">
      {teachers.map(({ colleagueId, name, isViewer }) => (
        <li key={name} className="flex flex-wrap items-center justify-between gap-x-3">
          <span className="min-w-0 font-semibold">
            <Name>{name}</Name> {isViewer && <span className="text-xs text-player">(you)</span>}
          </span>
          {mayRemove && colleagueId && (
            <Form
              action={removeTeacher}
              submit="Remove teacher"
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
  return (
    <div className="grid grid-cols-1 gap-3">
      <p>
        Send this link to your colleague, and keep it off the projector. It works once, within a
        week.
      </p>
      <code translate="no" className="text-sm wrap-anywhere select-all">
        {address}
      </code>
      <div className="flex flex-wrap items-start gap-2">
        <CopyButton label="Copy link" text={() => address} />
        <Form
          action={withdrawTeacherLink}
          submit="Withdraw"
          buttonClass={BUTTON}
          hidden={{ classId }}
        />
      </div>
    </div>
  );
}
