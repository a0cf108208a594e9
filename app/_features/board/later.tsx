import { useDeferredValue, type PropsWithChildren, type ReactNode } from "react";

/** Draws its children just after the rest, so that a slow phone shows the new number at once. */
export function Later({ children }: PropsWithChildren): ReactNode {
  return useDeferredValue(children);
}
