import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** Tells whoever is about to use an account, where a pupil is signed in, what becomes of the pupil. */
export function PupilNote(): ReactNode {
  const t = useTranslations();
  return <p className="card py-3">{t("account.signIn.pupilWarning")}</p>;
}
