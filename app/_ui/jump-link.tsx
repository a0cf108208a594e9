"use client";

import type { ComponentProps, MouseEvent, ReactNode } from "react";

/**
 * A link to an element of the same page. Unlike a plain `#` link it adds no entry to the history,
 * which matters because a practice game is kept in the current entry.
 */
export function JumpLink({ to, ...props }: ComponentProps<"a"> & { to: string }): ReactNode {
  /** Scrolls to the element and focuses it, leaving the address as it is. */
  function jump(event: MouseEvent): void {
    event.preventDefault();
    const target = document.getElementById(to);
    target?.scrollIntoView();
    target?.focus();
  }
  return <a href={`#${to}`} onClick={jump} {...props} />;
}
