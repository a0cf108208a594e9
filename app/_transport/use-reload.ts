import { useState } from "react";
import { steadyPace } from "./paces";
import { usePoll } from "./use-poll";

/** Reloads the page as soon as an address answers. With no address it rests. */
export function useReloadOnAnswer(address: string | null): void {
  const [isReloading, setReloading] = useState(false);
  // Another reload would cancel a page that is slow to come.
  usePoll(isReloading ? null : address, steadyPace, async () => {
    setReloading(true);
    location.reload();
    return true;
  });
}
