import type { ReactNode } from "react";

/**
 * A player's name. It is never translated, a right-to-left name can't reorder the text around it,
 * and a long one is cut short, unless it may `wrap` onto another line.
 */
export function Name({ children, wrap }: { children: string; wrap?: boolean }): ReactNode {
  const fit = wrap ? "wrap-anywhere" : "truncate";
  return (
    <bdi
      translate="no"
      title={children}
      className={`inline-block max-w-[min(100%,13em)] align-bottom ${fit}`}
    >
      {children}
    </bdi>
  );
}
