import { useState } from "react";
import { steadyPace } from "./paces";
import { usePoll } from "./use-poll";

/** Polls an address, and reloads the page as soon as it answers. With null it does nothing. */
export function useReloadOnAnswer(address: string | null): void {
  const [isReloading, setReloading] = useState(false);
  // Stop polling once reloading, since a second reload would cancel a slow page load.
  usePoll(isReloading ? null : address, steadyPace, async () => {
    setReloading(true);
    location.reload();
    return true;
  });
}
