import type { ReactNode } from "react";
import { ProofField, SignInAgain } from "@/app/_account/owner-proof";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { Panel } from "@/app/_ui/panel";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { countTeacherLosses, type TeacherLosses } from "@/lib/server/classes/deleting";
import { context } from "@/lib/server/context";
import { deleteAccount } from "./actions";

/** Deletes the account. If classes would go with it, that takes the same proof as deleting one. */
export async function LeavingPanel({ viewer }: { viewer: Viewer }): Promise<ReactNode> {
  const losses = await countTeacherLosses(context().db, viewer.id);
  const takesClasses = losses.classes > 0;
  return (
    <Panel
      title="Leaving"
      text="Your account, games and scores go for good. Friends keep their duels with you, without your name."
    >
      {takesClasses && <ClassesLost {...losses} />}
      {takesClasses && <SignInAgain viewer={viewer} next="/account" />}
      <Form
        action={deleteAccount}
        submit="Delete account"
        ifUnsure="Try again; if you are asked to sign in, it did."
        buttonClass="button danger justify-self-start"
      >
        <Field label="Type your name to confirm" name="name" autoComplete="off" />
        {takesClasses && <ProofField viewer={viewer} label="Password, to delete your classes" />}
      </Form>
    </Panel>
  );
}

/** Says how many classes and pupils would be deleted too, and how to save them. */
function ClassesLost({ classes, pupils }: TeacherLosses): ReactNode {
  return (
    <>
      <ul className="font-semibold">
        <li>Classes that only you teach, which will be deleted too: {classes}.</li>
        <li>Pupils who will be deleted with them, games and all: {pupils.toLocaleString("en")}.</li>
      </ul>
      <p>
        First open{" "}
        <Link href="/classes" className="link">
          your classes
        </Link>{" "}
        to download their results, or to add a teacher who will keep them.
      </p>
    </>
  );
}
