import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { titled, type PageMetadata } from "@/app/_shell/metadata";
import { DeadEnd } from "@/app/_ui/dead-end";
import { Link } from "@/app/_ui/link";

export const generateMetadata: PageMetadata = titled("shell.notFound.tabTitle");

/** Shown for any page or game that isn't there, or isn't the visitor's. */
export default function NotFound(): ReactNode {
  const t = useTranslations();
  return (
    <DeadEnd figure="404" title={t("shell.notFound.title")} text={t("shell.notFound.text")}>
      <Link href="/" className="button primary">
        {t("shell.notFound.link")}
      </Link>
    </DeadEnd>
  );
}
