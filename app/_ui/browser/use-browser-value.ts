import { useSyncExternalStore } from "react";

/** Reads something that only the browser knows. Until hydration, it gives `onServer`. */
export function useBrowserValue<Value>(read: () => Value, onServer: Value): Value {
  return useSyncExternalStore(subscribeToNothing, read, () => onServer);
}

/** Says whether the page has hydrated. It is false on the server and during hydration. */
export function useHydrated(): boolean {
  return useBrowserValue(() => true, false);
}

/** Stands in for a subscription. The value is read afresh at each render, and is not watched. */
function subscribeToNothing(): () => void {
  return () => {};
}
