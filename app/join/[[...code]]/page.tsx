import type { Metadata } from "next";
import type { ReactNode } from "react";
import { WhoIsIn } from "@/app/_account/who-is-in";
import { clientAddress } from "@/app/_actions/callers";
import { Disclosure } from "@/app/_ui/disclosure";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import { explain } from "@/app/_words/explain";
import { isRefusal } from "@/lib/refusal";
import { currentViewer } from "@/lib/server/auth/viewer";
import { listClasses } from "@/lib/server/classes/classes";
import { findByCode } from "@/lib/server/classes/joining";
import { context } from "@/lib/server/context";
import { comeBack } from "../actions";
import { JoinForm } from "../join-form";

export const metadata: Metadata = { title: "Join a class" };

const CODE_FIELD = {
  name: "code",
  autoComplete: "off",
  autoCapitalize: "characters",
  autoCorrect: "off",
} as const;

/** The code in the address, if there is one. */
type Props = { params: Promise<{ code?: string[] }> };

/** Where a pupil joins a class: by its code, or by a link that has the code in it. */
export default async function JoinPage({ params }: Props): Promise<ReactNode> {
  const typed = (await params).code?.[0];
  const viewer = await currentViewer();
  const found = typed ? await findByCode(context(), typed, await clientAddress()) : null;
  const classroom = isRefusal(found) ? null : found;
  const classes = viewer ? await listClasses(context().db, viewer.id) : [];
  const joined = classes.filter(({ pupilName }) => pupilName);
  const membership = joined.find(({ id }) => id === classroom?.id);
  // A guest is best known by the name that they gave in their latest class.
  const usualName = viewer?.guest ? joined[0]?.pupilName : viewer?.name;
  const known = membership?.pupilName ?? usualName;
  const isClosed = classroom?.open === false;
  return (
    <div className="page max-w-sm gap-4">
      <h1 className="wrap-anywhere">
        {classroom ? (
          <>
            Join <bdi translate="no">{classroom.name}</bdi>
          </>
        ) : (
          "Join a class"
        )}
      </h1>
      {isRefusal(found) && <Notice>{explain(found)}</Notice>}
      {viewer && (
        <WhoIsIn
          name={known ?? viewer.name}
          guest={viewer.guest}
          next={classroom ? `/join/${classroom.code}` : "/join"}
        />
      )}
      {membership && (
        <Link href={`/classes/${membership.id}`} className="button primary large">
          Go to your class
        </Link>
      )}
      {!membership && isClosed && <Notice>{explain({ refusal: "class-closed" })}</Notice>}
      {!membership && !isClosed && (
        <JoinForm signedIn={viewer !== null}>
          {classroom ? (
            <input type="hidden" name="code" value={classroom.code} />
          ) : (
            <Field label="Class code" {...CODE_FIELD} />
          )}
          <Field
            label="Your name in this class"
            name="name"
            autoComplete="off"
            autoCapitalize="words"
            defaultValue={known ?? ""}
            help="Up to 24 characters. Only this class sees it."
          />
        </JoinForm>
      )}
      <p className="text-sm text-muted">
        The teacher will see your ladder level and, from now on, your games, sprints and mistakes,
        and when you last played. The class will see your leaderboard scores. If you are a guest,
        the teacher can make a code that signs in as you.
      </p>
      <Disclosure summary="Been here before?">
        <p className="text-sm text-muted">
          If you joined on another device, or have been signed out, ask your teacher for a return
          code.
        </p>
        <Form
          action={comeBack}
          submit="Return"
          buttonClass="button"
          ifUnsure="Reload; if you aren't in, ask for a new code."
        >
          <Field label="Return code" {...CODE_FIELD} />
        </Form>
      </Disclosure>
    </div>
  );
}
