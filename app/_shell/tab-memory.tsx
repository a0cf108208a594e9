"use client";

import { use, useEffect, useLayoutEffect } from "react";
import { withStorage } from "@/app/_ui/browser/storage";
import { claimTab } from "@/app/_ui/browser/tab-owner";
import { VisitContext } from "@/app/_ui/browser/visit";

/** Sees that nothing in the tab outlives its player. It must come before whatever reads the tab's storage. */
export function TabMemory(): null {
  const playerId = use(VisitContext).viewer?.id ?? null;
  useLayoutEffect(() => claimTab(playerId), [playerId]);
  useReloadIfOvertaken();
  return null;
}

/**
 * Reloads a page that the browser restores from its back/forward cache, if the tab's storage has
 * changed meanwhile. Its scripts could still hold another player's run, or fewer answers than were given.
 */
function useReloadIfOvertaken(): void {
  useEffect(() => {
    let storedOnLeaving: string | null = null;

    /** Notes what the tab holds as the page is left. */
    function onPageHide(): void {
      storedOnLeaving = describeStorage();
    }

    /** Compares that with what it holds now. */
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

/** Writes all of the tab's storage as one string. */
function describeStorage(): string | null {
  return withStorage((storage) => JSON.stringify(Object.entries(storage).sort()));
}
