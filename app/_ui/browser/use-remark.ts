import { useState } from "react";

/**
 * An answer to a press. Use `serial` as the key of the element that shows it, so that the same words
 * are drawn and read out again for a second press.
 */
export type Remark = { text: string; serial: number };

/** Holds the latest remark, and gives the way to make another or, with null, to take it away. */
export function useRemark(): [Remark | null, (text: string | null) => void] {
  const [remark, setRemark] = useState<Remark | null>(null);

  /** Replaces the remark. */
  function say(text: string | null): void {
    setRemark((last) => (text === null ? null : { text, serial: (last?.serial ?? 0) + 1 }));
  }

  return [remark, say];
}
