"use client";

import { use, useEffect, useLayoutEffect } from "react";
import { withStorage } from "@/app/_ui/browser/storage";
import { claimTab } from "@/app/_ui/browser/tab-owner";
import { VisitContext } from "@/app/_ui/browser/visit";

/**
 * Clears the tab's stored data when the signed-in player changes. It must be rendered before any
 * component that reads sessionStorage.
 */
export function TabMemory(): null {
  const playerId = use(VisitContext).viewer?.id ?? null;
  useLayoutEffect(() => claimTab(playerId), [playerId]);
  useReloadIfOvertaken();
  return null;
}

/**
 * Reloads a page restored from the back/forward cache, if sessionStorage has changed meanwhile. The
 * page's memory could still hold another player's run, or a run that lacks its latest answers.
 */
function useReloadIfOvertaken(): void {
  useEffect(() => {
    let storedOnLeaving: string | null = null;

    /** Takes a snapshot of sessionStorage as the page is left. */
    function onPageHide(): void {
      storedOnLeaving = describeStorage();
    }

    /** Reloads a restored page if sessionStorage no longer matches the snapshot. */
    function onPageShow({ persisted }: PageTransitionEvent): void {
      if (persisted && describeStorage() !== storedOnLeaving) location.reload();
    }

    const listeners = new AbortController();
    const { signal } = listeners;
    addEventListener("pagehide", onPageHide, { signal });
    addEventListener("pageshow", onPageShow, { signal });
    return () => listeners.abort();
  }, []);
}

/** Serialises sessionStorage as one string, for comparison. */
function describeStorage(): string | null {
  return withStorage((storage) => JSON.stringify(Object.entries(storage).sort()));
}
