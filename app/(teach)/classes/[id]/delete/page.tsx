import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { BackToClass } from "@/app/_features/classes/back-to-class";
import { deleteWholeClass } from "@/app/_features/classes/delete-action";
import { Losses } from "@/app/_features/classes/losses";
import { ResultsLink } from "@/app/_features/classes/results/results-link";
import { requireTeacher, type ClassProps } from "@/app/_features/classes/rights";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Form } from "@/app/_ui/form";
import { Panel } from "@/app/_ui/panel";

export const generateMetadata: PageMetadata = titled("classes.delete.tabTitle");

/**
 * The page for deleting a class. It says what would be lost, and offers the results to download.
 */
export default async function DeleteClassPage(props: ClassProps): Promise<ReactNode> {
  const t = await getTranslations();
  const teacher = await requireTeacher(props, "/delete");
  const { classId } = teacher;
  return (
    <div className="page max-w-lg gap-4">
      <div>
        <BackToClass rights={teacher} part="settings" />
        <h1>{t("classes.delete.title")}</h1>
      </div>
      <Losses teacher={teacher} />
      <Panel title={t("classes.delete.download.title")} text={t("classes.delete.download.intro")}>
        <ResultsLink classId={classId} />
      </Panel>
      <Panel title={t("classes.delete.form.title")} text={t("classes.delete.form.intro")}>
        <Form
          action={deleteWholeClass}
          submit={t("classes.delete.form.submit")}
          buttonClass="button danger justify-self-start"
          hidden={{ classId }}
          ifUnsure={t("classes.delete.form.ifUnsure")}
        >
          <ConfirmField>{t("classes.delete.form.confirm")}</ConfirmField>
        </Form>
      </Panel>
    </div>
  );
}
