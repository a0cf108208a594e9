import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";

/** A field for a name that is being chosen. */
export function NewNameField({ label, current }: { label: string; current?: string }): ReactNode {
  const t = useTranslations();
  const help = t("account.fields.nameHelp");
  return (
    <Field
      key={current}
      label={label}
      name="name"
      autoComplete="username"
      defaultValue={current}
      help={help}
    />
  );
}

/** A field for a password that is being chosen. */
export function NewPasswordField({ label }: { label: string }): ReactNode {
  const t = useTranslations();
  const help = t("account.fields.passwordHelp");
  return (
    <Field label={label} name="password" type="password" autoComplete="new-password" help={help} />
  );
}
