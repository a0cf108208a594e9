import type { ReactNode } from "react";

/** The arrow before a link that leads back. It points to the start of the line. */
export function BackArrow(): ReactNode {
  return (
    <span aria-hidden className="me-1 inline-block rtl:-scale-x-100">
      ←
    </span>
  );
}
