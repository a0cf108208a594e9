import type { PropsWithChildren, ReactNode } from "react";

/** The box to tick before something that can't be undone. Its children say what. */
export function ConfirmField({ children }: PropsWithChildren): ReactNode {
  return (
    <label className="flex items-center gap-3">
      <input type="checkbox" name="sure" required className="size-6 shrink-0 accent-danger" />
      {children}
    </label>
  );
}
