import { useEffect, useSyncExternalStore } from "react";
import { currentConnection, onReconnect, watchConnection, type Connection } from "./connection";

/** Gives the connection, and renders again when it changes. */
export function useConnection(): Connection {
  return useSyncExternalStore(watchConnection, currentConnection, currentConnection);
}

/** Reloads the page when a lost connection comes back. It draws nothing. */
export function ReloadOnReconnect(): null {
  useEffect(() => onReconnect(() => location.reload()), []);
  return null;
}
