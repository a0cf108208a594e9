import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/**
 * A warning on the sign-in, sign-up and recovery pages while a pupil is signed in, which says what
 * happens to that pupil.
 */
export function PupilNote(): ReactNode {
  const t = useTranslations();
  return <p className="card py-3">{t("account.signIn.pupilWarning")}</p>;
}
