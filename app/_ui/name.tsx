import type { ReactNode } from "react";

/** A player's name, kept from being translated, and from reordering or pushing aside the text around it. */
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
