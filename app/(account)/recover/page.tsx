import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { NewPasswordField } from "@/app/_features/account/account-fields";
import { recover } from "@/app/_features/account/sign-in/actions";
import { PupilNote } from "@/app/_features/account/sign-in/pupil-note";
import { host } from "@/app/_shell/host";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { safeDestination } from "@/lib/account/destination";
import { readQuery, type QueryProps } from "@/lib/query";
import { currentViewer } from "@/lib/server/auth/viewer";

export const generateMetadata: PageMetadata = titled("account.recover.tabTitle");

/** Where a recovery code sets a new password. */
export default async function RecoverPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const next = safeDestination((await readQuery(props)).next);
  const viewer = await currentViewer();
  return (
    <div className="page max-w-sm">
      <h1>{t("account.recover.title")}</h1>
      {viewer?.kind === "pupil" && <PupilNote />}
      {viewer?.kind === "guest" && <p className="card py-3">{t("account.recover.guestWarning")}</p>}
      <Form
        action={recover}
        submit={t("account.recover.submit")}
        hidden={{ next }}
        ifUnsure={t("account.recover.ifUnsure")}
      >
        <Field label={t("account.fields.name")} name="name" autoComplete="username" />
        <Field label={t("account.recover.code")} name="code" autoComplete="off" />
        <NewPasswordField label={t("account.recover.newPassword")} />
      </Form>
      <p className="text-muted">{t.rich("account.recover.help", { host })}</p>
    </div>
  );
}
