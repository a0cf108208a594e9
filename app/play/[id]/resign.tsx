import { useRef, type ReactNode } from "react";

/** Whether the button must wait, and what confirming does. */
type Props = { waiting: boolean; onResign: () => void };

/** The "Resign" button, and the question that it asks first. */
export function Resign({ waiting, onResign }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <button
        className="button small"
        aria-disabled={waiting}
        onClick={() => waiting || dialog.current?.showModal()}
      >
        Resign
      </button>
      <dialog
        ref={dialog}
        aria-labelledby="resign-title"
        className="card m-auto p-6 text-ink backdrop:bg-black/60"
      >
        <h2 id="resign-title">Resign this game?</h2>
        <p className="mt-1 text-muted">It counts as a loss.</p>
        <form method="dialog" className="mt-5 flex flex-wrap justify-center gap-3">
          <button className="button">Keep playing</button>
          <button className="button danger" onClick={onResign}>
            Yes, resign
          </button>
        </form>
      </dialog>
    </>
  );
}
