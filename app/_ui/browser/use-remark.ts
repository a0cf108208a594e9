import { useState } from "react";

/**
 * A short message in response to a click or key press. Use `serial` as the React key of its
 * element, so that a repeated message is remounted and a screen reader announces it again.
 */
export type Remark = { text: string; serial: number };

/** Returns the latest remark, and a function that replaces it or, given null, clears it. */
export function useRemark(): [Remark | null, (text: string | null) => void] {
  const [remark, setRemark] = useState<Remark | null>(null);

  /** Replaces the remark. */
  function say(text: string | null): void {
    setRemark((last) => (text === null ? null : { text, serial: (last?.serial ?? 0) + 1 }));
  }

  return [remark, say];
}
