import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Link } from "@/app/_ui/link";
import manifest from "@/package.json";
import { contactLink } from "./host";

/**
 * The foot of every page. The layout puts it below the first screen, so that it is not seen to move
 * when the page above it grows.
 */
export function Footer(): ReactNode {
  const t = useTranslations();
  const contact = contactLink();
  return (
    <footer className="flex flex-wrap items-center gap-x-3 border-t border-line text-sm text-muted">
      <Link href="/privacy" className="nav-link underline underline-offset-3">
        {t("shell.places.privacy")}
      </Link>
      {contact && (
        <a href={contact} className="nav-link underline underline-offset-3">
          {t("shell.footer.contact")}
        </a>
      )}
      <span translate="no" className="ms-auto">
        MARK {manifest.version}
      </span>
    </footer>
  );
}
