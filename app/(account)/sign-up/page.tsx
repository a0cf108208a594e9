import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { NewNameField, NewPasswordField } from "@/app/_features/account/account-fields";
import { signUp } from "@/app/_features/account/sign-in/actions";
import { readVisitor } from "@/app/_features/account/sign-in/destination";
import { ProviderButtons } from "@/app/_features/account/sign-in/providers";
import { PupilNote } from "@/app/_features/account/sign-in/pupil-note";
import { withMessages } from "@/app/_shell/language/with-messages";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { Form } from "@/app/_ui/form";
import { linkTo } from "@/app/_ui/tags";
import { leadingTo } from "@/lib/account/destination";
import { readQuery, type QueryProps } from "@/lib/query";

export const generateMetadata: PageMetadata = titled("titles.createAnAccount");

export default withMessages(SignUpPage, []);

/** The ways to create an account: a provider, or a name and a password. */
async function SignUpPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const { next, kind } = await readVisitor(await readQuery(props));
  const guest = kind === "guest";
  return (
    <div className="page max-w-sm">
      <div>
        <h1>{t("signIn.joinTheGame")}</h1>
        <p className="mt-2 text-muted">
          {t("signIn.whyAnAccount")} {guest && t("signIn.yourGamesAndScores")}
        </p>
      </div>
      {kind === "pupil" && <PupilNote />}
      <ProviderButtons next={next} note={guest && t("signIn.ifYouHaveSigned")} />
      <Form action={signUp} submit={t("common.createAccount")} hidden={{ next }}>
        <NewNameField label={t("signIn.name")} />
        <NewPasswordField label={t("signIn.password")} />
      </Form>
      <p>{t.rich("signIn.playedBefore", { link: linkTo(leadingTo("/sign-in", next)) })}</p>
    </div>
  );
}
