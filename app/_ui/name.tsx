import type { ReactNode } from "react";

/**
 * A player's name. It is never translated, a right-to-left name can't reorder the text around it,
 * and a long one is cut short.
 */
export function Name({ children }: { children: string }): ReactNode {
  return (
    <bdi
      translate="no"
      title={children}
      className="inline-block max-w-[min(100%,13em)] truncate align-bottom"
    >
      {children}
    </bdi>
  );
}
