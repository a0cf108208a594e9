import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { BackToClass } from "@/app/_features/classes/back-to-class";
import { RegisterForm } from "@/app/_features/classes/register/register-form";
import { requireTeacher, type ClassProps } from "@/app/_features/classes/rights";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { listPresent } from "@/lib/server/classes/members";
import { context } from "@/lib/server/context";

export const generateMetadata: PageMetadata = titled("classes.addPupils.tabTitle");

/** Where a teacher makes pupils from a pasted list. */
export default async function AddPupilsPage(props: ClassProps): Promise<ReactNode> {
  const t = await getTranslations();
  const teacher = await requireTeacher(props, "/add");
  const present = await listPresent(context().db, teacher);
  return (
    <div className="page max-w-4xl gap-4">
      <div>
        <BackToClass rights={teacher} part="pupils" />
        <h1>{t("classes.addPupils.title")}</h1>
      </div>
      <RegisterForm classId={teacher.classId} present={present} />
    </div>
  );
}
