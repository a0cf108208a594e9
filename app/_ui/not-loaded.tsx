import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** Stands in for a part of a page whose script could not be fetched. */
export function NotLoaded(): ReactNode {
  const t = useTranslations();
  return (
    <p role="alert" className="w-full py-2 text-sm font-semibold">
      {t("ui.controls.notLoaded.text")}{" "}
      <button className="link" onClick={() => location.reload()}>
        {t("ui.controls.notLoaded.reload")}
      </button>
    </p>
  );
}
