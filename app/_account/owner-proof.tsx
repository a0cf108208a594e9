import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Field } from "@/app/_ui/field";
import type { Viewer } from "@/lib/server/accounts/viewer";
import { ProviderButton } from "./provider-button";

// Before a grave step, a player shows again who they are: by their password or, if they have none,
// by having just signed in at their provider.

/** The field for the password, in a form that needs the proof. A player with no password sees nothing. */
export function ProofField({ viewer, label }: { viewer: Viewer; label?: string }): ReactNode {
  const t = useTranslations();
  if (!viewer.hasPassword) return null;
  return (
    <Field
      label={label ?? t("account.yourPassword")}
      name="password"
      type="password"
      autoComplete="current-password"
    />
  );
}

/** Beside such a form, the way to sign in again and come back to `next`, for a player who must. */
export function SignInAgain({ viewer, next }: { viewer: Viewer; next: string }): ReactNode {
  const t = useTranslations();
  const { hasPassword, isFresh, provider } = viewer;
  if (hasPassword || isFresh || !provider) return null;
  return (
    <>
      <p>{t("account.toShow")}</p>
      <ProviderButton provider={provider} next={next} />
    </>
  );
}
