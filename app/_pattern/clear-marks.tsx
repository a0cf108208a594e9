import { useTranslations } from "next-intl";
import { useId, type ReactNode } from "react";
import { Dialog } from "@/app/_ui/dialog";

/** Whether there is nothing to clear, and what "Yes" does. */
type Props = { empty: boolean; onConfirm: () => void };

/** The "Clear marks" button, and the question that it asks first. */
export function ClearMarks({ empty, onConfirm }: Props): ReactNode {
  const t = useTranslations();
  const titleId = useId();
  return (
    <Dialog
      label={t("pattern.clearMarks")}
      waiting={empty}
      titleId={titleId}
      className="p-6 text-center"
    >
      <h2 id={titleId}>{t("pattern.clearAllYourMarks")}</h2>
      <p className="mt-1 text-muted">{t("pattern.youWouldStartAgain")}</p>
      <form method="dialog" className="mt-5 flex flex-wrap justify-center gap-3">
        <button className="button">{t("pattern.keepThem")}</button>
        <button className="button danger" onClick={onConfirm}>
          {t("pattern.yesClearThem")}
        </button>
      </form>
    </Dialog>
  );
}
