import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { requireTeacher, type ClassProps } from "@/app/_classes/rights";
import { titled, type PageMetadata } from "@/app/_frame/metadata";
import { withMessages } from "@/app/_language/with-messages";
import { listNames } from "@/lib/server/classes/members";
import { context } from "@/lib/server/context";
import { BackToClass } from "../back-to-class";
import { RegisterForm } from "./register-form";

export const generateMetadata: PageMetadata = titled("titles.addPupils");

export default withMessages(AddPupilsPage, ["register"]);

/** Where a teacher makes pupils from a pasted list. */
async function AddPupilsPage(props: ClassProps): Promise<ReactNode> {
  const t = await getTranslations();
  const teacher = await requireTeacher(props, "/add");
  const present = await listNames(context().db, teacher);
  return (
    <div className="page gap-4">
      <div>
        <BackToClass rights={teacher} />
        <h1>{t("register.addPupils")}</h1>
      </div>
      <RegisterForm classId={teacher.classId} present={present} />
    </div>
  );
}
