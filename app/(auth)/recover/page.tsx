import type { Metadata } from "next";
import type { ReactNode } from "react";
import { NewPasswordField } from "@/app/_account/account-fields";
import { Host } from "@/app/_shell/host";
import { Field } from "@/app/_ui/field";
import { Form } from "@/app/_ui/form";
import { safeDestination } from "@/lib/accounts/destination";
import { readQuery, type QueryProps } from "@/lib/query";
import { currentViewer } from "@/lib/server/auth/viewer";
import { recover } from "../actions";
import { PupilNote } from "../pupil-note";

export const metadata: Metadata = { title: "Recover your account" };

/** Where a recovery code sets a new password. */
export default async function RecoverPage(props: QueryProps): Promise<ReactNode> {
  const next = safeDestination((await readQuery(props)).next);
  const viewer = await currentViewer();
  return (
    <div className="page max-w-sm">
      <h1>Recover your account</h1>
      {viewer?.kind === "pupil" && <PupilNote />}
      {viewer?.kind === "guest" && (
        <p className="card py-3">This leaves your ranked games as a guest behind.</p>
      )}
      <Form
        action={recover}
        submit="Set new password"
        hidden={{ next }}
        ifUnsure="Try signing in with the new password first."
      >
        <Field label="Name" name="name" autoComplete="username" />
        <Field label="Recovery code" name="code" autoComplete="off" />
        <NewPasswordField label="New password" />
      </Form>
      <p className="text-muted">
        No code? <Host /> can give you a new password.
      </p>
    </div>
  );
}
