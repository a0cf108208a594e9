import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signUp } from "@/app/_features/account/tags";
import { Link } from "@/app/_ui/link";
import { strong } from "@/app/_ui/tags";

/** Tells a guest, before they join, that their games would stay behind, and how to keep them. */
export function GamesLeftBehind(): ReactNode {
  const t = useTranslations();
  return (
    <p className="card border-opponent py-3">
      {t.rich("classes.join.notes.guest", { strong, signUp })}
    </p>
  );
}

/** Says what the teacher and the class will see of someone who joins. */
export function WhoSeesWhat({ hasAccount }: { hasAccount: boolean }): ReactNode {
  const t = useTranslations();
  if (hasAccount) {
    return <p className="text-sm text-muted">{t("classes.join.notes.account")}</p>;
  }
  return (
    <p className="text-sm text-muted">
      {t("classes.join.notes.pupil")}{" "}
      <Link href="/privacy#pupils" className="link">
        {t("classes.join.notes.privacyLink")}
      </Link>
    </p>
  );
}
