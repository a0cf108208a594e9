import { useEffect, useEffectEvent } from "react";

const EVENT: string = "mark:own-link";

/** Tells the page that the header's link to it was pressed. Next keeps such a page as it is. */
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
