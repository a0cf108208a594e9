import { Flag, LogOut } from "lucide-react";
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
  const titleId = useId();
  return (
    <Dialog label={label} icon={icon} waiting={waiting} titleId={titleId} className="p-6">
      <h2 id={titleId}>{question}</h2>
      <p className="mt-1 text-muted">{warning}</p>
      <form method="dialog" className="mt-5 flex flex-wrap justify-center gap-3">
        <button className="button">Keep playing</button>
        <button className="button danger" onClick={onConfirm}>
          {yes}
        </button>
      </form>
    </Dialog>
  );
}

/** The "Resign" button. */
export function Resign(props: Pick<Props, "waiting" | "onConfirm">): ReactNode {
  return (
    <GiveUp
      label="Resign"
      icon={<Flag />}
      yes="Yes, resign"
      question="Resign this game?"
      warning="It counts as a loss."
      {...props}
    />
  );
}

/** The "Leave" button of a duel or a match. */
export function Leave(props: Omit<Props, "label" | "icon" | "yes">): ReactNode {
  return <GiveUp label="Leave" icon={<LogOut />} yes="Yes, leave" {...props} />;
}
