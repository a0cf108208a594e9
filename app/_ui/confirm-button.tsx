import { useId, type ReactNode } from "react";
import { Dialog } from "./dialog";

/**
 * The button's label, its question and the two answers, whether it must wait, and what "Yes" does.
 */
export type ConfirmProps = {
  label: string;
  icon?: ReactNode;
  question: string;
  warning: string;
  no: string;
  yes: string;
  waiting: boolean;
  onConfirm: () => void;
};

/** A button for an irreversible action, which asks for confirmation in a dialog. */
export function ConfirmButton(props: ConfirmProps): ReactNode {
  const { label, icon, question, warning, no, yes, waiting, onConfirm } = props;
  const titleId = useId();
  return (
    <Dialog
      label={label}
      icon={icon}
      waiting={waiting}
      titleId={titleId}
      className="p-6 text-center"
    >
      <h2 id={titleId}>{question}</h2>
      <p className="mt-1 text-muted">{warning}</p>
      <form method="dialog" className="mt-5 flex flex-wrap justify-center gap-3">
        <button className="button">{no}</button>
        <button className="button danger" onClick={onConfirm}>
          {yes}
        </button>
      </form>
    </Dialog>
  );
}
