import { useEffectEvent, useLayoutEffect } from "react";

/**
 * Hears keys anywhere but in a field, a dialog or the header, so that a click on the margin doesn't
 * leave them dead. `read` says what a key means, if anything. One held down acts once, even Enter.
 */
export function useKeys<Meaning>(
  read: (event: KeyboardEvent) => Meaning | null,
  act: (meaning: Meaning) => void,
): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const meaning = read(event);
    if (meaning === null || (event.target as Element).closest("dialog, input, header")) return;
    event.preventDefault();
    if (!event.repeat) act(meaning);
  });
  useLayoutEffect(() => {
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, []);
}
