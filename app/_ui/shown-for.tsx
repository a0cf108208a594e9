"use client";

import { useEffect, useSyncExternalStore, type PropsWithChildren, type ReactNode } from "react";
import { RefreshNow } from "@/app/_transport/refresh";

// The clock is read again and again because a timer stands still while a laptop sleeps.
const CHECK_EVERY_MS: number = 1000;

/** How long to show the children, and what then takes their place. `id` is new each time that the server sends them. */
type Props = PropsWithChildren<{ id: number | string; ms: number; afterwards?: ReactNode }>;

// When each thing that was sent must go, by this browser's clock. Back draws a page again from memory,
// and must not start its time again.
const deadlines: Map<Props["id"], number> = new Map();

/**
 * Shows something that must not stay on an unattended screen. Afterwards, by default, the page is
 * fetched again, so that it asks who is there.
 */
export function ShownFor({ id, ms, afterwards = <RefreshNow />, children }: Props): ReactNode {
  useEffect(() => {
    if (!deadlines.has(id)) deadlines.set(id, Date.now() + ms);
  }, [id, ms]);
  const isOver = useSyncExternalStore(
    watchClock,
    () => Date.now() >= (deadlines.get(id) ?? Infinity),
    () => false,
  );
  return isOver ? afterwards : children;
}

/** Calls back every second, until it is told to stop. */
function watchClock(onTick: () => void): () => void {
  const timer = setInterval(onTick, CHECK_EVERY_MS);
  return () => clearInterval(timer);
}
