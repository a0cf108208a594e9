import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { NewNameField, NewPasswordField } from "@/app/_features/account/account-fields";
import { signUp } from "@/app/_features/account/sign-in/actions";
import { readVisitor } from "@/app/_features/account/sign-in/destination";
import { ProviderButtons } from "@/app/_features/account/sign-in/providers";
import { PupilNote } from "@/app/_features/account/sign-in/pupil-note";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { Form } from "@/app/_ui/form";
import { linkTo } from "@/app/_ui/tags";
import { leadingTo } from "@/lib/account/destination";
import { readQuery, type QueryProps } from "@/lib/query";

export const generateMetadata: PageMetadata = titled("account.signUp.tabTitle");

/** The ways to create an account: a provider, or a name and a password. */
export default async function SignUpPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const { next, kind } = await readVisitor(await readQuery(props));
  const guest = kind === "guest";
  return (
    <div className="page max-w-sm">
      <div>
        <h1>{t("account.signUp.title")}</h1>
        <p className="mt-2 text-muted">
          {t("account.signUp.intro")} {guest && t("account.signUp.guestNote")}
        </p>
      </div>
      {kind === "pupil" && <PupilNote />}
      <ProviderButtons next={next} note={guest && t("account.signUp.providerWarning")} />
      <Form action={signUp} submit={t("account.actions.createAccount")} hidden={{ next }}>
        <NewNameField label={t("account.fields.name")} />
        <NewPasswordField label={t("account.fields.password")} />
      </Form>
      <p>{t.rich("account.signUp.signInLink", { link: linkTo(leadingTo("/sign-in", next)) })}</p>
    </div>
  );
}
