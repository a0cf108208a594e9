import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { WhoIsIn } from "@/app/_account/who-is-in";
import { clientAddress } from "@/app/_actions/callers";
import { Field } from "@/app/_ui/field";
import { Link } from "@/app/_ui/link";
import { Name } from "@/app/_ui/name";
import { Notice } from "@/app/_ui/notice";
import { explain } from "@/app/_words/explain";
import { cardLink } from "@/lib/classes/card";
import { isCardCode, readCode } from "@/lib/classes/code";
import { isRefusal } from "@/lib/refusal";
import { currentViewer } from "@/lib/server/auth/viewer";
import { arrivalOf } from "@/lib/server/classes/arriving";
import { listClasses } from "@/lib/server/classes/classes";
import { findByCode, type JoinableClass } from "@/lib/server/classes/joining";
import { context } from "@/lib/server/context";
import { Entrance } from "../entrance";
import { GamesLeftBehind, WhoSeesWhat } from "../notes";

export const metadata: Metadata = { title: "Join a class" };

/** The code in the address, if there is one. */
type Props = { params: Promise<{ code?: string[] }> };

/** Where a pupil joins a class by its code or its link, or comes back to it with their card. */
export default async function JoinPage({ params }: Props): Promise<ReactNode> {
  const typed = (await params).code?.[0];
  if (typed && isCardCode(typed)) redirect(cardLink("/join", readCode(typed)));
  const viewer = await currentViewer();
  const found = typed ? await findByCode(context(), typed, await clientAddress()) : null;
  const classroom = isRefusal(found) ? null : found;
  const classes = viewer && classroom ? await listClasses(context(), viewer.id) : [];
  const nameInClass = classes.find(({ id }) => id === classroom?.id)?.pupilName;
  const arrival = await arrivalOf(context(), viewer);
  return (
    <div className="page max-w-sm gap-4">
      <Heading classroom={classroom} />
      {isRefusal(found) && <Notice>{explain(found)}</Notice>}
      {viewer?.pupilOf && !classroom && <YourClass name={viewer.name} classId={viewer.pupilOf} />}
      {viewer && (classroom || !viewer.pupilOf) && (
        <WhoIsIn
          name={nameInClass ?? viewer.name}
          guest={viewer.kind === "guest"}
          next={classroom ? `/join/${classroom.code}` : "/join"}
        />
      )}
      {classroom && nameInClass ? (
        <Link href={`/classes/${classroom.id}`} className="button primary large">
          Go to your class
        </Link>
      ) : (
        <>
          {classroom?.open === false && <Notice>{explain({ refusal: "class-closed" })}</Notice>}
          {arrival === "guest-with-games" && <GamesLeftBehind />}
          <Entrance
            arrival={arrival}
            smallPrint={<WhoSeesWhat hasAccount={arrival === "account"} />}
          >
            <Fields classroom={classroom} usualName={arrival === "account" ? viewer?.name : ""} />
          </Entrance>
        </>
      )}
    </div>
  );
}

/** Leads a pupil who is signed in back to their class. Whoever sits down next uses the form below. */
function YourClass({ name, classId }: { name: string; classId: number }): ReactNode {
  return (
    <>
      <p>
        You are in as{" "}
        <strong>
          <Name wrap>{name}</Name>
        </strong>
        .
      </p>
      <Link href={`/classes/${classId}`} className="button">
        Go to your class
      </Link>
      <h2>Someone else, or another class?</h2>
    </>
  );
}

/** The page's heading, which names the class if the address does. */
function Heading({ classroom }: { classroom: JoinableClass | null }): ReactNode {
  if (!classroom) return <h1>Join a class</h1>;
  return (
    <h1 className="wrap-anywhere">
      Join <bdi translate="no">{classroom.name}</bdi>
    </h1>
  );
}

/** Asks for what the address doesn't say. A class that is closed takes only a card. */
function Fields({
  classroom,
  usualName,
}: {
  classroom: JoinableClass | null;
  usualName?: string;
}): ReactNode {
  if (classroom?.open === false) return <CodeField help="Type the code on your card." />;
  const name = {
    label: "Your name in this class",
    name: "name",
    autoComplete: "off",
    autoCapitalize: "words",
    defaultValue: usualName,
  };
  if (!classroom) {
    return (
      <>
        <CodeField help="Type the code on your card, or the one that your teacher shows." />
        <Field
          {...name}
          required={false}
          help="With a card, leave this empty. Otherwise use up to 24 characters. Only this class sees it."
        />
      </>
    );
  }
  return (
    <>
      <input type="hidden" name="code" value={classroom.code} />
      <Field
        {...name}
        help="Up to 24 characters. Only this class sees it. If you have a card, type its code here instead."
      />
    </>
  );
}

/** The field for a class's code or a card's. */
function CodeField({ help }: { help: string }): ReactNode {
  return (
    <Field
      label="Class code"
      name="code"
      autoComplete="off"
      autoCapitalize="characters"
      autoCorrect="off"
      help={help}
    />
  );
}
