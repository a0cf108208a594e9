import { redirect } from "next/navigation";
import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { WhoIsIn, YouAreIn } from "@/app/_features/account/who-is-in";
import { Entrance } from "@/app/_features/classes/joining/entrance";
import { GamesLeftBehind, WhoSeesWhat } from "@/app/_features/classes/joining/notes";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { clientAddress } from "@/app/_transport/actions/callers";
import { Field } from "@/app/_ui/field";
import { Link } from "@/app/_ui/link";
import { Notice } from "@/app/_ui/notice";
import { fullNameTag } from "@/app/_ui/tags";
import { explain } from "@/app/_ui/words/explain";
import { cardLink } from "@/lib/classes/card";
import { isCardCode, readCode } from "@/lib/classes/code";
import { isRefusal } from "@/lib/refusal";
import { currentViewer } from "@/lib/server/auth/viewer";
import { arrivalOf } from "@/lib/server/classes/arriving";
import { listClasses } from "@/lib/server/classes/classes";
import { findByCode, type JoinableClass } from "@/lib/server/classes/joining";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("classes.join.tabTitle");

/** The code in the address, if there is one. */
type Props = { params: Promise<{ code?: string[] }> };

/** Where a pupil joins a class by its code or its link, or comes back to it with their card. */
export default async function JoinPage({ params }: Props): Promise<ReactNode> {
  const t = await getTranslations();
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
      {isRefusal(found) && <Notice>{explain(t, found)}</Notice>}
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
          {t("classes.join.classLink")}
        </Link>
      ) : (
        <>
          {classroom?.open === false && <Notice>{explain(t, { refusal: "class-closed" })}</Notice>}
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
  const t = useTranslations();
  return (
    <>
      <p>
        <YouAreIn name={name} />
      </p>
      <Link href={`/classes/${classId}`} className="button">
        {t("classes.join.classLink")}
      </Link>
      <h2>{t("classes.join.switchPrompt")}</h2>
    </>
  );
}

/** The page's heading, which names the class if the address does. */
function Heading({ classroom }: { classroom: JoinableClass | null }): ReactNode {
  const t = useTranslations();
  if (!classroom) return <h1>{t("classes.join.title")}</h1>;
  return (
    <h1 className="wrap-anywhere">
      {t.rich("classes.join.namedTitle", { name: fullNameTag(classroom.name) })}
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
  const t = useTranslations();
  if (classroom?.open === false) return <CodeField help={t("classes.join.code.cardHelp")} />;
  const name = {
    label: t("classes.join.name.label"),
    name: "name",
    autoComplete: "off",
    autoCapitalize: "words",
    defaultValue: usualName,
  };
  if (!classroom) {
    return (
      <>
        <CodeField help={t("classes.join.code.help")} />
        <Field {...name} required={false} help={t("classes.join.name.optionalHelp")} />
      </>
    );
  }
  return (
    <>
      <input type="hidden" name="code" value={classroom.code} />
      <Field {...name} help={t("classes.join.name.help")} />
    </>
  );
}

/** The field for a class's code or a card's. */
function CodeField({ help }: { help: string }): ReactNode {
  const t = useTranslations();
  return (
    <Field
      label={t("classes.join.code.label")}
      name="code"
      autoComplete="off"
      autoCapitalize="characters"
      autoCorrect="off"
      help={help}
    />
  );
}
