import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";

/** A field for a name that is being chosen. */
export function NewNameField({ label, current }: { label: string; current?: string }): ReactNode {
  const help = "Up to 24 characters, in any script. Everyone can see it.";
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
  const help = "8 to 128 characters of any kind.";
  return (
    <Field label={label} name="password" type="password" autoComplete="new-password" help={help} />
  );
}
