import type { Metadata } from "next";
import type { ReactNode } from "react";
import { WhoIsIn } from "@/app/_account/who-is-in";
import { clientAddress } from "@/app/_actions/guard";
import { Disclosure } from "@/app/_ui/disclosure";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import { explain } from "@/app/_words/explain";
import { isRefusal } from "@/lib/refusal";
import { currentViewer } from "@/lib/server/auth/viewer";
import { listClasses } from "@/lib/server/classes/classes";
import { findByCode } from "@/lib/server/classes/members";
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

/** Where a pupil joins a class: by its code, or by a link that has the code in it. */
export default async function JoinPage({
  params,
}: {
  params: Promise<{ code?: string[] }>;
}): Promise<ReactNode> {
  const [typed, viewer] = [(await params).code?.[0], await currentViewer()];
  const found = typed
    ? await findByCode(context(), decodeURIComponent(typed), await clientAddress())
    : null;
  const door = isRefusal(found) ? null : found;
  const places = viewer
    ? (await listClasses(context().db, viewer.id)).filter(({ pupilName }) => pupilName)
    : [];
  const held = places.find(({ id }) => id === door?.id);
  const known = held?.pupilName ?? (viewer?.guest ? places[0]?.pupilName : viewer?.name);
  return (
    <div className="page max-w-sm gap-4">
      <h1 className="wrap-anywhere">
        {door ? (
          <>
            Join <bdi translate="no">{door.name}</bdi>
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
          next={door ? `/join/${door.code}` : "/join"}
        />
      )}
      {held ? (
        <Link href={`/classes/${held.id}`} className="button primary large">
          Go to your class
        </Link>
      ) : door?.open === false ? (
        <Notice>{explain({ refusal: "class-closed" })}</Notice>
      ) : (
        <JoinForm signedIn={viewer !== null}>
          {door ? (
            <input type="hidden" name="code" value={door.code} />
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
