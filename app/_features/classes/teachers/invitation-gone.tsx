import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DeadEnd } from "@/app/_ui/dead-end";
import { Link } from "@/app/_ui/link";
import { explain } from "@/app/_ui/words/explain";

/** Says that the invitation no longer works. */
export function Gone(): ReactNode {
  const t = useTranslations();
  return (
    <DeadEnd
      figure="0"
      title={t("classes.invitation.gone.title")}
      text={explain(t, { refusal: "invitation-gone" })}
    >
      <Link href="/classes" className="button primary">
        {t("classes.invitation.gone.link")}
      </Link>
    </DeadEnd>
  );
}
