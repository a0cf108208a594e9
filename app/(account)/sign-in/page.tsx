import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { signIn } from "@/app/_features/account/sign-in/actions";
import { readVisitor } from "@/app/_features/account/sign-in/destination";
import { ProviderButtons, SignInProblem } from "@/app/_features/account/sign-in/providers";
import { PupilNote } from "@/app/_features/account/sign-in/pupil-note";
import { withMessages } from "@/app/_shell/language/with-messages";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { linkTo } from "@/app/_ui/tags";
import { leadingTo } from "@/lib/account/destination";
import { readQuery, type QueryProps } from "@/lib/query";

export const generateMetadata: PageMetadata = titled("common.signIn");

export default withMessages(SignInPage, []);

/** The ways into an account: a provider, a password or a recovery code. */
async function SignInPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const query = await readQuery(props);
  const { next, kind } = await readVisitor(query);
  return (
    <div className="page max-w-sm">
      <h1>{t("signIn.welcomeBack")}</h1>
      <SignInProblem query={query} />
      {kind === "pupil" && <PupilNote />}
      {kind === "guest" && (
        <p className="card py-3">
          {t.rich("signIn.guestGamesStay", { link: linkTo(leadingTo("/sign-up", next)) })}
        </p>
      )}
      <Link href="/join" className="button">
        {t("signIn.iHaveACard")}
      </Link>
      <ProviderButtons next={next} />
      <Form action={signIn} submit={t("common.signIn")} hidden={{ next }}>
        <Field label={t("signIn.name")} name="name" autoComplete="username" />
        <Field
          label={t("signIn.password")}
          name="password"
          type="password"
          autoComplete="current-password"
        />
      </Form>
      <p>{t.rich("signIn.newHere", { link: linkTo(leadingTo("/sign-up", next)) })}</p>
      <Link href={leadingTo("/recover", next)} className="link justify-self-start">
        {t("signIn.forgotYourPassword")}
      </Link>
    </div>
  );
}
