import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { leadingTo } from "@/lib/accounts/destination";
import { readQuery, type QueryProps } from "@/lib/query";
import { signIn } from "../actions";
import { readVisitor } from "../destination";
import { ProviderButtons, SignInProblem } from "../providers";
import { PupilNote } from "../pupil-note";

export const metadata: Metadata = { title: "Sign in" };

/** The ways into an account: a provider, a password or a recovery code. */
export default async function SignInPage(props: QueryProps): Promise<ReactNode> {
  const query = await readQuery(props);
  const { next, kind } = await readVisitor(query);
  return (
    <div className="page max-w-sm">
      <h1>Welcome back</h1>
      <SignInProblem query={query} />
      {kind === "pupil" && <PupilNote />}
      {kind === "guest" && (
        <p className="card py-3">
          Signing in leaves your ranked games as a guest behind. To keep them,{" "}
          <Link href={leadingTo("/sign-up", next)} className="link">
            make them a new account
          </Link>
          .
        </p>
      )}
      <Link href="/join" className="button">
        I have a card from my teacher
      </Link>
      <ProviderButtons next={next} />
      <Form action={signIn} submit="Sign in" hidden={{ next }}>
        <Field label="Name" name="name" autoComplete="username" />
        <Field label="Password" name="password" type="password" autoComplete="current-password" />
      </Form>
      <p>
        New here?{" "}
        <Link href={leadingTo("/sign-up", next)} className="link">
          Create an account
        </Link>
      </p>
      <Link href={leadingTo("/recover", next)} className="link justify-self-start">
        Forgot your password?
      </Link>
    </div>
  );
}
