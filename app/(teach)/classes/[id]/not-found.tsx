import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { DeadEnd } from "@/app/_ui/dead-end";
import { Link } from "@/app/_ui/link";

/** Shown when a class or one of its pages doesn't exist, or the visitor has no access to it. */
export default function ClassNotFound(): ReactNode {
  const t = useTranslations();
  return (
    <DeadEnd figure="404" title={t("classes.notFound.title")} text={t("classes.notFound.text")}>
      <Link href="/classes" className="button primary">
        {t("classes.notFound.link")}
      </Link>
    </DeadEnd>
  );
}
