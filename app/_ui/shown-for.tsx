"use client";

import { useEffect, useSyncExternalStore, type PropsWithChildren, type ReactNode } from "react";
import { RefreshNow } from "@/app/_transport/refresh";
import { watchClock } from "./browser/watch-clock";

/**
 * How long to show the children, and what then replaces them. `id` must be new each time that the
 * server sends them.
 */
type Props = PropsWithChildren<{ id: number | string; ms: number; afterwards?: ReactNode }>;

// The deadline for each `id`, by this browser's clock. It is held outside the component because
// Back remounts a cached page, which must not restart the countdown.
const deadlines: Map<Props["id"], number> = new Map();

/**
 * Shows its children for a limited time, for content that must not stay on an unattended screen. By
 * default the page is then refreshed, so that the server checks the viewer's access again.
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
