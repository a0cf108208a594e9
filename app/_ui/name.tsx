import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { showName } from "./words/names";

// At this many hundredths of the screen's width for each letter, one word fits a phone.
const SCREEN_PER_LETTER: number = 120;

/**
 * A player's name. A browser never translates it, and a right-to-left name can't reorder the text
 * around it. It wraps between words, and a word too long for a phone is made smaller. Only on a line
 * that must not wrap is it cut short.
 */
export function Name({ children }: { children: string }): ReactNode {
  const name = showName(useTranslations(), children);
  const letters = Math.max(...name.split(/[ -]/).map(({ length }) => length));
  return (
    <bdi
      translate="no"
      title={name}
      style={{ fontSize: `min(1em, ${(SCREEN_PER_LETTER / letters).toFixed(1)}vw)` }}
      className="inline-block max-w-full overflow-x-clip align-bottom wrap-break-word text-ellipsis"
    >
      {name}
    </bdi>
  );
}
