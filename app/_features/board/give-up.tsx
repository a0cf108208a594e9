import { Flag, LogOut } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ConfirmButton, type ConfirmProps } from "@/app/_ui/confirm-button";

/** The "Resign" button. */
export function Resign(props: Pick<ConfirmProps, "waiting" | "onConfirm">): ReactNode {
  const t = useTranslations();
  return (
    <ConfirmButton
      no={t("board.keepPlaying")}
      label={t("board.resign")}
      icon={<Flag />}
      yes={t("board.yesResign")}
      question={t("board.resignThisGame")}
      warning={t("board.itCountsAsALoss")}
      {...props}
    />
  );
}

/** The "Leave" button of a duel or a match. */
export function Leave(props: Omit<ConfirmProps, "label" | "icon" | "no" | "yes">): ReactNode {
  const t = useTranslations();
  return (
    <ConfirmButton
      no={t("board.keepPlaying")}
      label={t("board.leave")}
      icon={<LogOut />}
      yes={t("board.yesLeave")}
      {...props}
    />
  );
}
