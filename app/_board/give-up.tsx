import { useId, useRef, type ReactNode } from "react";

/** The button's label, what it asks and warns of, whether it must wait, and what confirming does. */
type Props = {
  label: string;
  question: string;
  warning: string;
  waiting: boolean;
  onConfirm: () => void;
};

/** A button that ends something, and the question that it asks first. */
export function GiveUp({ label, question, warning, waiting, onConfirm }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  return (
    <>
      <button
        className="button small"
        aria-disabled={waiting}
        onClick={() => waiting || dialog.current?.showModal()}
      >
        {label}
      </button>
      <dialog
        ref={dialog}
        aria-labelledby={id}
        className="card m-auto p-6 text-ink backdrop:bg-black/60"
      >
        <h2 id={id}>{question}</h2>
        <p className="mt-1 text-muted">{warning}</p>
        <form method="dialog" className="mt-5 flex flex-wrap justify-center gap-3">
          <button className="button">Keep playing</button>
          <button className="button danger" onClick={onConfirm}>
            Yes, {label.toLowerCase()}
          </button>
        </form>
      </dialog>
    </>
  );
}

/** The "Resign" button. */
export function Resign(props: Pick<Props, "waiting" | "onConfirm">): ReactNode {
  return (
    <GiveUp label="Resign" question="Resign this game?" warning="It counts as a loss." {...props} />
  );
}
