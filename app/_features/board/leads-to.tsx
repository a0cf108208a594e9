import type { ReactNode } from "react";

/** What a move starts from, the position that it leads to, and how many heaps that has. */
type Props = { from: ReactNode; to: string; heaps: number };

/**
 * A move's "before → after". One number reads from left to right in every language, as sums do.
 * Several heaps follow the page's direction, as they do on the board, and so does the arrow.
 */
export function LeadsTo({ from, to, heaps }: Props): ReactNode {
  if (heaps === 1) {
    return (
      <bdi dir="ltr">
        {from} → {to}
      </bdi>
    );
  }
  return (
    <span className="inline-flex flex-wrap gap-x-[0.25em]">
      <span>{from}</span> <span className="rtl:-scale-x-100">→</span> <span>{to}</span>
    </span>
  );
}
