import { useEffectEvent, useLayoutEffect } from "react";

/**
 * Listens for keys on the whole document, so that they still work after a click on the margin has
 * moved the focus. Keys pressed in a field, a dialog or the header are left alone, unless
 * `leftAlone` gives another selector. `read` says what a key means, if anything, and `act` is called
 * once however long the key is held.
 */
export function useKeys<Meaning>(
  read: (event: KeyboardEvent) => Meaning | null,
  act: (meaning: Meaning) => void,
  leftAlone: string = "dialog, input, header",
): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    // A held Enter would otherwise press the focused button again and again.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const meaning = read(event);
    if (meaning === null) return;
    if ((event.target as Element).closest(leftAlone)) return;
    event.preventDefault();
    if (!event.repeat) act(meaning);
  });
  useLayoutEffect(() => {
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);
}
