import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewNameField, NewPasswordField } from "@/app/_account/account-fields";
import { Form } from "@/app/_ui/form";
import { Link } from "@/app/_ui/link";
import { leadingTo } from "@/lib/accounts/destination";
import { readQuery, type QueryProps } from "@/lib/query";
import { signUp } from "../actions";
import { readVisitor } from "../destination";
import { ProviderButtons } from "../providers";
import { PupilNote } from "../pupil-note";

export const metadata: Metadata = { title: "Create an account" };

/** The ways to create an account: a provider, or a name and a password. */
export default async function SignUpPage(props: QueryProps): Promise<ReactNode> {
  const { next, kind } = await readVisitor(await readQuery(props));
  const guest = kind === "guest";
  return (
    <div className="page max-w-sm">
      <div>
        <h1>Join the game</h1>
        <p className="mt-2 text-muted">
          An account puts you on the leaderboards, works on any device, and needs no e-mail address.
          {guest && " Your games and scores so far come with you."}
        </p>
      </div>
      {kind === "pupil" && <PupilNote />}
      <ProviderButtons
        next={next}
        note={
          guest &&
          "If you have signed in here that way before, you go to that account and leave your guest games behind."
        }
      />
      <Form action={signUp} submit="Create account" hidden={{ next }}>
        <NewNameField label="Name" />
        <NewPasswordField label="Password" />
      </Form>
      <p>
        Played before?{" "}
        <Link href={leadingTo("/sign-in", next)} className="link">
          Sign in to your account
        </Link>
      </p>
    </div>
  );
}
