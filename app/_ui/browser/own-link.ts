import { useEffect, useEffectEvent } from "react";

const EVENT: string = "mark:own-link";

/**
 * Announces a click on the header's link to the current page. Next keeps the page's state on such a
 * click, so a page that should reset has to listen with `useOwnLink`.
 */
export function announceOwnLink(): void {
  dispatchEvent(new Event(EVENT));
}

/** Calls a listener when the header's link to the page that is already showing is pressed. */
export function useOwnLink(listener: () => void): void {
  const onPress = useEffectEvent(listener);
  useEffect(() => {
    addEventListener(EVENT, onPress);
    return () => removeEventListener(EVENT, onPress);
  }, []);
}
