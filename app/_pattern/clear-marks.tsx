import { useId, type ReactNode } from "react";
import { Dialog } from "@/app/_ui/dialog";

/** Whether there is nothing to clear, and what "Yes" does. */
type Props = { empty: boolean; onConfirm: () => void };

/** The "Clear marks" button, and the question that it asks first. */
export function ClearMarks({ empty, onConfirm }: Props): ReactNode {
  const titleId = useId();
  return (
    <Dialog label="Clear marks" waiting={empty} titleId={titleId} className="p-6 text-center">
      <h2 id={titleId}>Clear all your marks?</h2>
      <p className="mt-1 text-muted">You would start again from 1.</p>
      <form method="dialog" className="mt-5 flex flex-wrap justify-center gap-3">
        <button className="button">Keep them</button>
        <button className="button danger" onClick={onConfirm}>
          Yes, clear them
        </button>
      </form>
    </Dialog>
  );
}
