import { Flag, LogOut } from "lucide-react";
import { useTranslations } from "next-intl";
import { useId, type ReactNode } from "react";
import { Dialog } from "@/app/_ui/dialog";

/** The button's label, its question and warning, whether it must wait, and what "Yes" does. */
type Props = {
  label: string;
  icon: ReactNode;
  yes: string;
  question: string;
  warning: string;
  waiting: boolean;
  onConfirm: () => void;
};

/** A button that ends something, and the question that it asks first. */
function GiveUp({ label, icon, yes, question, warning, waiting, onConfirm }: Props): ReactNode {
  const t = useTranslations();
  const titleId = useId();
  return (
    <Dialog label={label} icon={icon} waiting={waiting} titleId={titleId} className="p-6">
      <h2 id={titleId}>{question}</h2>
      <p className="mt-1 text-muted">{warning}</p>
      <form method="dialog" className="mt-5 flex flex-wrap justify-center gap-3">
        <button className="button">{t("board.keepPlaying")}</button>
        <button className="button danger" onClick={onConfirm}>
          {yes}
        </button>
      </form>
    </Dialog>
  );
}

/** The "Resign" button. */
export function Resign(props: Pick<Props, "waiting" | "onConfirm">): ReactNode {
  const t = useTranslations();
  return (
    <GiveUp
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
export function Leave(props: Omit<Props, "label" | "icon" | "yes">): ReactNode {
  const t = useTranslations();
  return <GiveUp label={t("board.leave")} icon={<LogOut />} yes={t("board.yesLeave")} {...props} />;
}
