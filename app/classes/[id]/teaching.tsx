import type { PropsWithChildren, ReactNode } from "react";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { QrCode } from "@/app/_ui/qr-code";
import type { TaughtClass } from "@/lib/server/classes/classes";
import {
  changeCode,
  endContest,
  removeClass,
  setClassName,
  setJoining,
  startContest,
} from "../actions";

/** The address of the page for joining, and any warning that pupils could not reach it. */
export type JoinPage = { address: string; warning: ReactNode };

/** A class that the viewer teaches. */
type Props = { classroom: TaughtClass };

/** A class that the viewer teaches, and whether a contest is open in it. */
type ContestProps = Props & { contestOpen: boolean };

const BUTTON: string = "button small justify-self-start";

/** How pupils get in, and the lesson's controls. */
export function Invitation({
  classroom,
  contestOpen,
  join,
}: ContestProps & { join: JoinPage }): ReactNode {
  const { id, code, open } = classroom;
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
        <div className="mt-2 flex flex-wrap items-start gap-2">
          <Link href={`/classes/${id}/screen`} className="button primary">
            Open the projector
          </Link>
          <ContestButton classroom={classroom} contestOpen={contestOpen} buttonClass="button" />
        </div>
      </div>
      <QrCode address={address} className="size-48 justify-self-center" />
    </section>
  );
}

/** Starts a contest or, while one is open, ends it. */
export function ContestButton(props: ContestProps & { buttonClass: string }): ReactNode {
  const { classroom, contestOpen, buttonClass } = props;
  return (
    <Form
      action={contestOpen ? endContest : startContest}
      submit={contestOpen ? "End the contest" : "Start a contest"}
      buttonClass={buttonClass}
      hidden={{ classId: classroom.id }}
    />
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
          {open ? "Anyone with the code can join." : "Joining is closed. Return codes still work."}
        </p>
      </JoiningButton>
      <Form action={changeCode} submit="Change code" buttonClass={BUTTON} hidden={hidden}>
        <p>A new code shuts the old one off. Your pupils stay.</p>
      </Form>
      <Form action={setClassName} submit="Rename class" buttonClass={BUTTON} hidden={hidden}>
        <Field key={name} label="Class name" name="name" autoComplete="off" defaultValue={name} />
      </Form>
      <Form
        action={removeClass}
        submit="Delete class"
        buttonClass={`${BUTTON} danger`}
        hidden={hidden}
      >
        <ConfirmField>
          Delete this class, its names and its contests for good. Pupils keep their games.
        </ConfirmField>
      </Form>
    </section>
  );
}
