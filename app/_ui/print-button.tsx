"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** Opens the browser's dialog for printing. */
export function PrintButton(): ReactNode {
  const t = useTranslations();
  return (
    <button className="button primary" onClick={() => print()}>
      {t("ui.controls.print")}
    </button>
  );
}
