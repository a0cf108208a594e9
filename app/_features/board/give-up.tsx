import { Flag, LogOut } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ConfirmButton, type ConfirmProps } from "@/app/_ui/confirm-button";

/** The "Resign" button. */
export function Resign(props: Pick<ConfirmProps, "waiting" | "onConfirm">): ReactNode {
  const t = useTranslations();
  return (
    <ConfirmButton
      no={t("board.giveUp.cancel")}
      label={t("board.giveUp.resign.button")}
      icon={<Flag />}
      yes={t("board.giveUp.resign.confirm")}
      question={t("board.giveUp.resign.title")}
      warning={t("board.giveUp.resign.warning")}
      {...props}
    />
  );
}

/** The "Leave" button of a duel or a match. */
export function Leave(props: Omit<ConfirmProps, "label" | "icon" | "no" | "yes">): ReactNode {
  const t = useTranslations();
  return (
    <ConfirmButton
      no={t("board.giveUp.cancel")}
      label={t("board.giveUp.leave.button")}
      icon={<LogOut />}
      yes={t("board.giveUp.leave.confirm")}
      {...props}
    />
  );
}
