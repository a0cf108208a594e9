import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { YouAreIn } from "@/app/_features/account/who-is-in";
import { Field } from "@/app/_ui/field";
import { Link } from "@/app/_ui/link";
import { fullNameTag } from "@/app/_ui/tags";
import type { JoinableClass } from "@/lib/server/classes/joining";

/** Links a signed-in pupil back to their class, and heads the join form for the next child. */
export function YourClass({ name, classId }: { name: string; classId: number }): ReactNode {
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
export function Heading({ classroom }: { classroom: JoinableClass | null }): ReactNode {
  const t = useTranslations();
  if (!classroom) return <h1>{t("classes.join.title")}</h1>;
  return (
    <h1 className="wrap-anywhere">
      {t.rich("classes.join.namedTitle", { name: fullNameTag(classroom.name) })}
    </h1>
  );
}

/**
 * The join form's fields. The code is asked for only if the URL has none. When joining is closed,
 * the only field is for a card's code.
 */
export function Fields({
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
