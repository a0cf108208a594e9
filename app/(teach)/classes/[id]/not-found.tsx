import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DeadEnd } from "@/app/_ui/dead-end";
import { Link } from "@/app/_ui/link";

/** Shown for a class, or a page of one, that isn't there or isn't the visitor's. */
export default function ClassNotFound(): ReactNode {
  const t = useTranslations();
  return (
    <DeadEnd
      figure="404"
      title={t("notFound.notInYourClasses")}
      text={t("notFound.itMayHaveBeenDeleted")}
    >
      <Link href="/classes" className="button primary">
        {t("notFound.goToYourClasses")}
      </Link>
    </DeadEnd>
  );
}
