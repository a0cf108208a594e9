import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { BackToClass } from "@/app/_features/classes/back-to-class";
import { deleteWholeClass } from "@/app/_features/classes/delete-action";
import { ResultsLink } from "@/app/_features/classes/results/results-link";
import { requireTeacher, type ClassProps } from "@/app/_features/classes/rights";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Form } from "@/app/_ui/form";
import { Panel } from "@/app/_ui/panel";
import { countClassLosses, countGamesLost } from "@/lib/server/classes/deleting";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("classes.delete.tabTitle");

/** Says what deleting a class would take, offers its results, and deletes it. */
export default async function DeleteClassPage(props: ClassProps): Promise<ReactNode> {
  const t = await getTranslations();
  const teacher = await requireTeacher(props, "/delete");
  const { classId } = teacher;
  return (
    <div className="page max-w-lg gap-4">
      <div>
        <BackToClass rights={teacher} />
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

/** How many pupils and games would be deleted, and how many members would keep theirs. */
async function Losses({ teacher }: { teacher: TeacherRights }): Promise<ReactNode> {
  const t = await getTranslations();
  const { pupils, others } = await countClassLosses(context().db, teacher);
  const games = await countGamesLost(context().db, teacher);
  return (
    <ul className="card grid gap-1 border-danger font-semibold">
      <li>{t("classes.delete.form.pupilsLost", { pupils })}</li>
      <li>{t("classes.delete.form.gamesLost", { games })}</li>
      {others > 0 && (
        <li className="font-normal">{t("classes.delete.form.othersKept", { others })}</li>
      )}
    </ul>
  );
}
