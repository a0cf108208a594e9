import type { PropsWithChildren, ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { LocalTime } from "@/app/_ui/local-time";
import { QrCode } from "@/app/_ui/qr-code";
import type { TaughtClass } from "@/lib/server/classes/classes";
import { changeCode, keepClass, setClassName, setJoining } from "../actions";

/** The address of the page for joining, and any warning that pupils could not reach it. */
export type JoinPage = { address: string; warning: ReactNode };

/** A class that the viewer teaches. */
type Props = { classroom: TaughtClass };

const BUTTON: string = "button small justify-self-start";

/** How pupils get in by the class's code. */
export function Invitation({ classroom, join }: Props & { join: JoinPage }): ReactNode {
  const { code, open } = classroom;
  const address = `${join.address}/${code}`;
  return (
    <section className="card grid grid-cols-1 items-center gap-5 sm:grid-cols-[minmax(0,1fr)_auto] print:hidden">
      <div className="grid grid-cols-1 gap-2">
        <h2 className="eyebrow">{open ? "Class code" : "Class code · joining is closed"}</h2>
        <p
          translate="no"
          className={`text-5xl font-extrabold tracking-wider sm:text-6xl ${open ? "text-player" : "text-muted line-through"}`}
        >
          {code}
        </p>
        <Link
          href={`/join/${code}`}
          translate="no"
          className="link justify-self-start py-1 wrap-anywhere"
        >
          {address}
        </Link>
        {join.warning}
        <p className="text-sm text-muted">
          <JoiningState classroom={classroom} />
        </p>
      </div>
      <QrCode address={address} className="size-48 justify-self-center" />
    </section>
  );
}

/** Says when joining will close by itself, or that it is closed. */
function JoiningState({ classroom: { closesAt } }: Props): ReactNode {
  if (!closesAt) {
    return "Nobody new can join with the code until you open joining. Cards still work.";
  }
  return (
    <>
      Joining closes by itself on <LocalTime moment={closesAt} />. Cards go on working.
    </>
  );
}

/** Asks whether to delete a class that nobody has used for a year. */
export function UnusedQuestion({ classId }: { classId: number }): ReactNode {
  return (
    <section className="card grid grid-cols-1 gap-3 border-opponent print:hidden">
      <h2>Nobody has used this class for a year. Delete it?</h2>
      <p className="text-muted">Its pupils&apos; names and games are stored until you do.</p>
      <div className="flex flex-wrap items-start gap-2">
        <Link href={`/classes/${classId}/delete`} className="button small danger">
          Delete it
        </Link>
        <Form action={keepClass} submit="Keep it" buttonClass="button small" hidden={{ classId }} />
      </div>
    </section>
  );
}

/** Closes joining, or opens it again. */
export function JoiningButton({
  classroom: { id, open },
  children,
}: PropsWithChildren<Props>): ReactNode {
  return (
    <Form
      action={setJoining}
      submit={open ? "Close joining" : "Open joining"}
      buttonClass={BUTTON}
      hidden={{ classId: id, open: String(!open) }}
    >
      {children}
    </Form>
  );
}

/** What a teacher can change about a class. */
export function ClassSettings({ classroom }: Props): ReactNode {
  const { id, name, open } = classroom;
  const hidden = { classId: id };
  return (
    <section className="card grid grid-cols-1 items-start gap-x-10 gap-y-6 md:grid-cols-2 print:hidden">
      <h2 className="col-span-full">Settings</h2>
      <JoiningButton classroom={classroom}>
        <p>
          {open
            ? "Anyone with the code can join. Cards work whether joining is open or not."
            : "Opening lets anyone with the code join, for a week."}
        </p>
      </JoiningButton>
      <Form action={changeCode} submit="Change code" buttonClass={BUTTON} hidden={hidden}>
        <p>A new code shuts the old one off. Your pupils stay.</p>
      </Form>
      <Form action={setClassName} submit="Rename class" buttonClass={BUTTON} hidden={hidden}>
        <Field key={name} label="Class name" name="name" autoComplete="off" defaultValue={name} />
      </Form>
      <div className="grid grid-cols-1 gap-4">
        <p>Deleting the class deletes its pupils and their games. You are asked first.</p>
        <Link href={`/classes/${id}/delete`} className={`${BUTTON} danger`}>
          Delete class
        </Link>
      </div>
    </section>
  );
}
