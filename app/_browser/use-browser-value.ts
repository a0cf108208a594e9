import { useSyncExternalStore } from "react";

/** Reads something that only the browser knows. Until hydration, it gives `onServer`. */
export function useBrowserValue<Value>(read: () => Value, onServer: Value): Value {
  return useSyncExternalStore(
    () => () => {},
    read,
    () => onServer,
  );
}
