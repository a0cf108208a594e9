import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { showName } from "./words/names";

// A word fits its container, or else the screen, at this many hundredths of the width for each letter.
const WIDTH_PER_LETTER: number = 150;

/**
 * A player's name. A browser never translates it, and a right-to-left name can't reorder the text
 * around it. It wraps between words, and a word too long for its place is made smaller. Only on a line
 * that must not wrap is it cut short.
 */
export function Name({ children }: { children: string }): ReactNode {
  const name = showName(useTranslations(), children);
  const letters = Math.max(...name.split(/[ -]/).map(({ length }) => length));
  return (
    <bdi
      translate="no"
      title={name}
      style={{ fontSize: `min(1em, max(0.7rem, ${(WIDTH_PER_LETTER / letters).toFixed(1)}cqi))` }}
      className="inline-block max-w-full min-w-0 overflow-x-clip align-bottom wrap-break-word text-ellipsis"
    >
      {name}
    </bdi>
  );
}
