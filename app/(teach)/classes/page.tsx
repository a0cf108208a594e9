import { redirect } from "next/navigation";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { signIn, signUp } from "@/app/_features/account/tags";
import { newClass } from "@/app/_features/classes/actions";
import { ClassList } from "@/app/_features/classes/class-list";
import { listed, type PageMetadata } from "@/app/_shell/metadata";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { Panel } from "@/app/_ui/panel";
import { MAX_CLASS_NAME, MAX_PUPILS } from "@/lib/classes/limits";
import { currentViewer } from "@/lib/server/auth/viewer";
import { listClasses } from "@/lib/server/classes/classes";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = listed(
  "/classes",
  "shell.places.classes",
  "classes.index.description",
);

/**
 * Lists a player's classes, and lets them join or create one. A pupil has only one class, and is
 * redirected to it.
 */
export default async function ClassesPage(): Promise<ReactNode> {
  const t = await getTranslations();
  const viewer = await currentViewer();
  if (viewer?.pupilOf) redirect(`/classes/${viewer.pupilOf}`);
  return (
    <div className="page max-w-lg gap-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h1>{t("shell.places.classes")}</h1>
        <Link href="/join" className="button">
          {t("classes.index.joinLink")}
        </Link>
      </div>
      <ClassList classes={viewer ? await listClasses(context(), viewer.id) : []} />
      <Panel
        title={t("classes.create.title")}
        text={t("classes.create.intro", { pupils: MAX_PUPILS })}
      >
        {viewer?.kind === "account" ? (
          <Form
            action={newClass}
            submit={t("classes.create.submit")}
            ifUnsure={t("classes.create.ifUnsure")}
          >
            <Field
              label={t("classes.create.name")}
              name="name"
              autoComplete="off"
              help={t("classes.create.nameHelp", { length: MAX_CLASS_NAME })}
            />
          </Form>
        ) : (
          <p>{t.rich("classes.index.needsAccount", { signUp, signIn })}</p>
        )}
      </Panel>
      <Link href="/teach" className="link justify-self-start py-2">
        {t("classes.index.lessonsLink")}
      </Link>
    </div>
  );
}
