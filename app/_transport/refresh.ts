"use client";

import { useEffect } from "react";
import { refreshPage } from "./actions/refresh-page";
import { callAction } from "./call-action";
import { noteContact } from "./contact";

const HEALTH_PATIENCE_MS: number = 8000;
const RETRY_MS: number = 5000;
const MAX_TRIES: number = 60;
const HUNG_AFTER_MS: number = 20_000;

/** Refreshes the page on mount. If that fails, it keeps retrying for a few minutes. */
export function RefreshNow(): null {
  useEffect(() => {
    const gone = new AbortController();

    /** Tries once, and arranges the next try if one is needed. */
    async function attempt(triesLeft: number): Promise<void> {
      if (gone.signal.aborted || triesLeft === 0) return;
      const refreshed = await refreshIfUp();
      if (!refreshed) setTimeout(attempt, RETRY_MS, triesLeft - 1);
    }

    void attempt(MAX_TRIES);
    return () => gone.abort();
  }, []);
  return null;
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

/**
 * Like {@link refreshIfUp}, for a poll's listener. It throws on failure, so that the poll counts as
 * unanswered and the page reports a lost connection.
 */
export async function refreshForNews(): Promise<true> {
  const page = location.href;
  const outcome = await Promise.race([refreshIfUp(), hungLater()]);
  if (outcome === true) return true;
  // Next calls actions one at a time, so the only way past one that hangs is a reload.
  if (outcome === "hung" && (await isSiteUp()) && location.href === page) location.reload();
  throw new Error("The page could not be brought up to date.");
}

/** Resolves once a refresh has taken so long that no reply is likely. */
function hungLater(): Promise<"hung"> {
  return new Promise((resolve) => setTimeout(resolve, HUNG_AFTER_MS, "hung"));
}

/** Asks whether the app and its database answer. */
export async function isSiteUp(): Promise<boolean> {
  const signal = AbortSignal.timeout(HEALTH_PATIENCE_MS);
  const health = await fetch("/api/health", { signal }).catch(() => null);
  const isUp = health?.ok ?? false;
  noteContact(isUp);
  return isUp;
}
