import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { BackToClass } from "@/app/_features/classes/back-to-class";
import { deleteWholeClass } from "@/app/_features/classes/delete-action";
import { ResultsLink } from "@/app/_features/classes/results/results-link";
import { requireTeacher, type ClassProps } from "@/app/_features/classes/rights";
import { withMessages } from "@/app/_shell/language/with-messages";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { ConfirmField } from "@/app/_ui/confirm-field";
import { Form } from "@/app/_ui/form";
import { Panel } from "@/app/_ui/panel";
import { countClassLosses, countGamesLost } from "@/lib/server/classes/deleting";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("titles.deleteClass");

export default withMessages(DeleteClassPage, ["download"]);

/** Says what deleting a class would take, offers its results, and deletes it. */
async function DeleteClassPage(props: ClassProps): Promise<ReactNode> {
  const t = await getTranslations();
  const teacher = await requireTeacher(props, "/delete");
  const { classId } = teacher;
  return (
    <div className="page max-w-lg gap-4">
      <div>
        <BackToClass rights={teacher} />
        <h1>{t("deleteClass.deleteThisClass")}</h1>
      </div>
      <Losses teacher={teacher} />
      <Panel
        title={t("deleteClass.firstKeepTheResults")}
        text={t("deleteClass.theyCantBeDownloadedOnce")}
      >
        <ResultsLink classId={classId} />
      </Panel>
      <Panel title={t("deleteClass.thenDeleteIt")} text={t("deleteClass.itGoesForAll")}>
        <Form
          action={deleteWholeClass}
          submit={t("deleteClass.deleteClass")}
          buttonClass="button danger justify-self-start"
          hidden={{ classId }}
          ifUnsure={t("deleteClass.reloadToSee")}
        >
          <ConfirmField>{t("deleteClass.deleteThisClassItsPupils")}</ConfirmField>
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
      <li>{t("deleteClass.pupilsLost", { pupils })}</li>
      <li>{t("deleteClass.gamesLost", { games })}</li>
      {others > 0 && <li className="font-normal">{t("deleteClass.othersKept", { others })}</li>}
    </ul>
  );
}
