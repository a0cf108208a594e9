import { useId, type ReactNode } from "react";
import { Dialog } from "@/app/_ui/dialog";

/** The button's label, its question and warning, whether it must wait, and what "Yes" does. */
type Props = {
  label: string;
  question: string;
  warning: string;
  waiting: boolean;
  onConfirm: () => void;
};

/** A button that ends something, and the question that it asks first. */
export function GiveUp({ label, question, warning, waiting, onConfirm }: Props): ReactNode {
  const titleId = useId();
  return (
    <Dialog label={label} waiting={waiting} titleId={titleId} className="p-6">
      <h2 id={titleId}>{question}</h2>
      <p className="mt-1 text-muted">{warning}</p>
      <form method="dialog" className="mt-5 flex flex-wrap justify-center gap-3">
        <button className="button">Keep playing</button>
        <button className="button danger" onClick={onConfirm}>
          Yes, {label.toLowerCase()}
        </button>
      </form>
    </Dialog>
  );
}

/** The "Resign" button. */
export function Resign(props: Pick<Props, "waiting" | "onConfirm">): ReactNode {
  return (
    <GiveUp label="Resign" question="Resign this game?" warning="It counts as a loss." {...props} />
  );
}
