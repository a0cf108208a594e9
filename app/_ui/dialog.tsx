import { useRef, type ReactNode } from "react";

/** A dialog, and the button that opens it. */
type Props = {
  /** The button's text. */
  label: string;
  icon?: ReactNode;
  /** Whether the button ignores presses for now. */
  waiting?: boolean;
  /** The id of the heading, among the children, that names the dialog. */
  titleId: string;
  className: string;
  onOpen?: () => void;
  onClose?: () => void;
  children: ReactNode;
};

/** A small button that opens a modal dialog. Escape or a `<form method="dialog">` closes it. */
export function Dialog(props: Props): ReactNode {
  const { label, icon, waiting, titleId, className, onOpen, onClose, children } = props;
  const dialog = useRef<HTMLDialogElement>(null);

  /** Opens the dialog, unless the button is waiting. */
  function open(): void {
    if (waiting) return;
    onOpen?.();
    dialog.current?.showModal();
  }

  return (
    <>
      <button className="button small" aria-disabled={waiting} onClick={open}>
        {icon}
        {label}
      </button>
      <dialog
        ref={dialog}
        aria-labelledby={titleId}
        onClose={onClose}
        className={`card m-auto text-ink backdrop:bg-black/60 ${className}`}
      >
        {children}
      </dialog>
    </>
  );
}
