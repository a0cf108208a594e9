import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ConfirmButton } from "@/app/_ui/confirm-button";

/** Whether there is nothing to clear, and what "Yes" does. */
type Props = { empty: boolean; onConfirm: () => void };

/** The "Clear marks" button, and the question that it asks first. */
export function ClearMarks({ empty, onConfirm }: Props): ReactNode {
  const t = useTranslations();
  return (
    <ConfirmButton
      label={t("learn.grid.clear.button")}
      question={t("learn.grid.clear.title")}
      warning={t("learn.grid.clear.warning")}
      no={t("learn.grid.clear.cancel")}
      yes={t("learn.grid.clear.confirm")}
      waiting={empty}
      onConfirm={onConfirm}
    />
  );
}
