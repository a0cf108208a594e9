"use client";

import { useEffect } from "react";
import { refreshPage } from "./actions/refresh-page";
import { callAction } from "./call-action";
import { isSiteUp, onReconnect } from "./connection";

const HUNG_AFTER_MS: number = 20_000;

/** Refreshes the page on mount, or else as soon as the site can be reached. It draws nothing. */
export function RefreshNow(): null {
  useEffect(keepRefreshing, []);
  return null;
}

/** Refreshes the page, trying again on reconnecting. Returns a function that stops it. */
export function keepRefreshing(): () => void {
  let hung: ReturnType<typeof setTimeout> | undefined;
  let hasFailed = false;

  /** Tries once. Next calls actions one at a time, so the only way past a hung one is a reload. */
  async function attempt(): Promise<void> {
    hasFailed = false;
    hung = setTimeout(async () => (await isSiteUp()) && location.reload(), HUNG_AFTER_MS);
    hasFailed = !(await refreshIfUp());
    clearTimeout(hung);
  }

  const stopWatching = onReconnect(() => hasFailed && void attempt());
  void attempt();
  return () => {
    clearTimeout(hung);
    stopWatching();
  };
}

/**
 * Brings the page up to date, and says whether it could. A failure leaves what is on screen. That
 * is why this calls an action: when `router.refresh()` fails, Next shows the browser's error page.
 */
export async function refreshIfUp(): Promise<boolean> {
  // Without its database, the server would answer with the error page.
  if (!(await isSiteUp())) return false;
  const refusal = await callAction(refreshPage);
  return refusal === null;
}
