import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { countClassLosses, countGamesLost } from "@/lib/server/classes/deleting";
import type { TeacherRights } from "@/lib/server/classes/rights";
import { context } from "@/lib/server/context";

/** Lists how many pupils and games would be deleted, and how many members keep their games. */
export async function Losses({ teacher }: { teacher: TeacherRights }): Promise<ReactNode> {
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
