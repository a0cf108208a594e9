import type { ReactNode } from "react";

/** What is always shown, and any classes for the grid that holds the rest. */
type Props = { summary: ReactNode; className?: string; children: ReactNode };

/** A collapsible card, which starts closed. */
export function Disclosure({ summary, className = "", children }: Props): ReactNode {
  return (
    <details className="card py-3">
      <summary className="py-1 font-bold">{summary}</summary>
      <div className={`grid grid-cols-1 gap-4 py-3 ${className}`}>{children}</div>
    </details>
  );
}
