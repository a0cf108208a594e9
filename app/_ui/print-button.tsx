"use client";

import type { ReactNode } from "react";

/** Opens the browser's dialog for printing. */
export function PrintButton(): ReactNode {
  return (
    <button className="button primary" onClick={() => print()}>
      Print
    </button>
  );
}
