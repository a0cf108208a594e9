import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { showName } from "./words/names";

/**
 * A player's name. A browser never translates it, a right-to-left name can't reorder the text
 * around it, and a long one is cut short, unless it may `wrap` onto another line.
 */
export function Name({ children, wrap }: { children: string; wrap?: boolean }): ReactNode {
  const name = showName(useTranslations(), children);
  const fit = wrap ? "wrap-anywhere" : "truncate";
  return (
    <bdi
      translate="no"
      title={name}
      className={`inline-block max-w-[min(100%,13em)] align-bottom ${fit}`}
    >
      {name}
    </bdi>
  );
}
