import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { signIn } from "@/app/_features/account/sign-in/actions";
import { readVisitor } from "@/app/_features/account/sign-in/destination";
import { ProviderButtons, SignInProblem } from "@/app/_features/account/sign-in/providers";
import { PupilNote } from "@/app/_features/account/sign-in/pupil-note";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { linkTo } from "@/app/_ui/tags";
import { leadingTo } from "@/lib/account/destination";
import { readQuery, type QueryProps } from "@/lib/query";

export const generateMetadata: PageMetadata = titled("account.actions.signIn");

/** The ways into an account: a provider, a password or a recovery code. */
export default async function SignInPage(props: QueryProps): Promise<ReactNode> {
  const t = await getTranslations();
  const query = await readQuery(props);
  const { next, kind } = await readVisitor(query);
  return (
    <div className="page max-w-sm">
      <h1>{t("account.signIn.title")}</h1>
      <SignInProblem query={query} />
      {kind === "pupil" && <PupilNote />}
      {kind === "guest" && (
        <p className="card py-3">
          {t.rich("account.signIn.guestWarning", { link: linkTo(leadingTo("/sign-up", next)) })}
        </p>
      )}
      <Link href="/join" className="button">
        {t("account.signIn.cardLink")}
      </Link>
      <ProviderButtons next={next} />
      <Form action={signIn} submit={t("account.actions.signIn")} hidden={{ next }}>
        <Field label={t("account.fields.name")} name="name" autoComplete="username" />
        <Field
          label={t("account.fields.password")}
          name="password"
          type="password"
          autoComplete="current-password"
        />
      </Form>
      <p>{t.rich("account.signIn.signUpLink", { link: linkTo(leadingTo("/sign-up", next)) })}</p>
      <Link href={leadingTo("/recover", next)} className="link justify-self-start">
        {t("account.signIn.recoverLink")}
      </Link>
    </div>
  );
}
