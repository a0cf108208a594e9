"use client";

import { useEffect } from "react";
import { readStored, store } from "@/app/_ui/browser/storage";

/** Says whether this tab's player has seen a call, and so needs no banner for it. */
export function hasHeard(name: string): boolean {
  return readStored(`heard:${name}`) !== null;
}

/** Records in the tab's storage that a call has been seen. */
export function markHeard(name: string): void {
  store(`heard:${name}`, true);
}

/** Marks a call as seen, for a page that shows it in its own way. It draws nothing. */
export function Heard({ call }: { call: string }): null {
  useEffect(() => markHeard(call), [call]);
  return null;
}
