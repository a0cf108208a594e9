import { useDeferredValue, type PropsWithChildren, type ReactNode } from "react";

/** Draws its children a moment after the rest, so that a slow phone shows a move's number at once. */
export function Later({ children }: PropsWithChildren): ReactNode {
  return useDeferredValue(children);
}
