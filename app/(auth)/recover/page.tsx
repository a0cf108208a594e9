import type { Metadata } from "next";
import type { ReactNode } from "react";
import { safeDestination } from "@/lib/accounts/destination";
import { NewPasswordField } from "../../_components/account-fields";
import { Field } from "../../_components/field";
import { Form } from "../../_components/form";
import type { QueryProps } from "../../_components/query";
import { recover } from "../actions";

export const metadata: Metadata = { title: "Recover your account" };

/** Where a recovery code sets a new password. */
export default async function RecoverPage({ searchParams }: QueryProps): Promise<ReactNode> {
  const next = safeDestination((await searchParams).next);
  return (
    <div className="page max-w-sm">
      <h1>Recover your account</h1>
      <Form action={recover} submit="Set new password" hidden={{ next }}>
        <Field label="Name" name="name" autoComplete="username" />
        <Field label="Recovery code" name="code" autoComplete="off" />
        <NewPasswordField label="New password" />
      </Form>
      <p className="text-muted">No code? Whoever runs this site can give you a new password.</p>
    </div>
  );
}
