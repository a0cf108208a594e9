import { useTranslations } from "next-intl";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Panel } from "@/app/_ui/panel";
import { linkTo } from "@/app/_ui/tags";
import type { Viewer } from "@/lib/server/account/viewer";
import { countTeacherLosses, type TeacherLosses } from "@/lib/server/classes/deleting";
import { context } from "@/lib/server/context";
import { deleteAccount } from "./actions";

/** Deletes the account. If classes would go with it, it says so first. */
export async function LeavingPanel({ viewer }: { viewer: Viewer }): Promise<ReactNode> {
  const t = await getTranslations();
  const losses = await countTeacherLosses(context().db, viewer.id);
  const takesClasses = losses.classes > 0;
  return (
    <Panel title={t("account.delete.title")} text={t("account.delete.intro")}>
      {takesClasses && <ClassesLost {...losses} />}
      <Form
        action={deleteAccount}
        submit={t("account.delete.submit")}
        ifUnsure={t("account.page.ifUnsure")}
        buttonClass="button danger justify-self-start"
        hidden={{ classesMayGo: String(takesClasses) }}
      >
        <Field label={t("account.delete.confirm")} name="name" autoComplete="off" />
      </Form>
    </Panel>
  );
}

/** Says how many classes and pupils would be deleted too, and how to save them. */
function ClassesLost({ classes, pupils }: TeacherLosses): ReactNode {
  const t = useTranslations();
  return (
    <>
      <ul className="font-semibold">
        <li>{t("account.delete.classesLost", { classes })}</li>
        <li>{t("account.delete.pupilsLost", { pupils })}</li>
      </ul>
      <p>{t.rich("account.delete.saveClassesFirst", { link: linkTo("/classes") })}</p>
    </>
  );
}
