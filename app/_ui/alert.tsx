"use client";

import type { ReactNode } from "react";

/** A message, and its classes. */
type Props = { className: string; children: ReactNode };

/**
 * A message that scrolls into view and is announced by screen readers when it mounts. To repeat a
 * message, unmount it first or give it a new key: a screen reader skips unchanged text.
 */
export function Alert({ className, children }: Props): ReactNode {
  return (
    <p ref={bringIntoView} role="alert" className={`scroll-my-4 ${className}`}>
      {children}
    </p>
  );
}

/** Scrolls just far enough to show an element. Pass it as a ref to do so on mount. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
