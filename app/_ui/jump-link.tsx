"use client";

import type { ComponentProps, MouseEvent, ReactNode } from "react";

/** A link within the page that adds no step to the history, where practice keeps its game. */
export function JumpLink({ to, ...props }: ComponentProps<"a"> & { to: string }): ReactNode {
  /** Does what the browser would, but for changing the address. */
  function jump(event: MouseEvent): void {
    event.preventDefault();
    document.getElementById(to)?.scrollIntoView();
    document.getElementById(to)?.focus();
  }
  return <a href={`#${to}`} onClick={jump} {...props} />;
}
