"use client";

import type { ReactNode } from "react";

/** A message, and its classes. */
type Props = { className: string; children: ReactNode };

/**
 * A message that comes into view, and is read out, as it appears. To say the same thing again, take
 * it off the page first or give it a new key: a screen reader passes over text that hasn't changed.
 */
export function Alert({ className, children }: Props): ReactNode {
  return (
    <p ref={bringIntoView} role="alert" className={`scroll-my-4 ${className}`}>
      {children}
    </p>
  );
}

/** Scrolls no further than it takes to show an element. As a ref, it does so when that appears. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
