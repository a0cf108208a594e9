import { useDeferredValue, type PropsWithChildren, type ReactNode } from "react";

/** Defers rendering its children, so that a slow phone paints the new number first. */
export function Later({ children }: PropsWithChildren): ReactNode {
  return useDeferredValue(children);
}
