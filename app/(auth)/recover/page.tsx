import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { NewPasswordField } from "@/app/_account/account-fields";
import { host } from "@/app/_frame/host";
import { titled, type PageMetadata } from "@/app/_frame/metadata";
import { withMessages } from "@/app/_language/with-messages";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { safeDestination } from "@/lib/account/destination";
import { readQuery, type QueryProps } from "@/lib/query";
import { currentViewer } from "@/lib/server/auth/viewer";
import { recover } from "../actions";
import { PupilNote } from "../pupil-note";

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
