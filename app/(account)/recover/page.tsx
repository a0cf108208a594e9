import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { NewPasswordField } from "@/app/_features/account/account-fields";
import { recover } from "@/app/_features/account/sign-in/actions";
import { PupilNote } from "@/app/_features/account/sign-in/pupil-note";
import { host } from "@/app/_shell/host";
import { withMessages } from "@/app/_shell/language/with-messages";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { safeDestination } from "@/lib/account/destination";
import { readQuery, type QueryProps } from "@/lib/query";
import { currentViewer } from "@/lib/server/auth/viewer";

export const generateMetadata: PageMetadata = titled("titles.recoverYourAccount");

export default withMessages(RecoverPage, []);

/** Where a recovery code sets a new password. */
async function RecoverPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const next = safeDestination((await readQuery(props)).next);
  const viewer = await currentViewer();
  return (
    <div className="page max-w-sm">
      <h1>{t("signIn.recoverYourAccount")}</h1>
      {viewer?.kind === "pupil" && <PupilNote />}
      {viewer?.kind === "guest" && (
        <p className="card py-3">{t("signIn.thisLeavesYourRankedGames")}</p>
      )}
      <Form
        action={recover}
        submit={t("signIn.setNewPassword")}
        hidden={{ next }}
        ifUnsure={t("signIn.trySigning")}
      >
        <Field label={t("signIn.name")} name="name" autoComplete="username" />
        <Field label={t("signIn.recoveryCode")} name="code" autoComplete="off" />
        <NewPasswordField label={t("signIn.newPassword")} />
      </Form>
      <p className="text-muted">{t.rich("signIn.noCode", { host })}</p>
    </div>
  );
}
