"use client";

import { usePathname, useSearchParams } from "next/navigation";
import { use, useEffect } from "react";
import { refreshIfUp } from "@/app/_transport/refresh";
import { VisitContext } from "@/app/_ui/browser/visit";

/** Pages that need no refreshing when they are shown again, because they show no stored play. */
const STATIC_PAGES: RegExp = /^\/(practice|learn|sprint|board)/;

const VISIT_CHANNEL: string = "mark.visit";

/** What a tab tells the others of its language and its player. */
type Announcement = { language: string; playerId?: number };

/** Refreshes the page whenever what it shows may be out of date. It draws nothing. */
export function Refresher(): null {
  useRefreshOnReturn();
  useRefreshAtSignIn();
  useRefreshWithOtherTabs();
  return null;
}

/**
 * Says whether this page never needs refreshing. A sprint's result is the exception, since its
 * player may have signed out in another tab.
 */
function isStaticPage(): boolean {
  return STATIC_PAGES.test(location.pathname) && location.hash !== "#result";
}

/** Refreshes a page that is returned to: by Back, Forward or a change of tab. */
function useRefreshOnReturn(): void {
  useEffect(() => {
    /** Refreshes the page, if it is in view. */
    function refresh(): void {
      if (document.hidden || isStaticPage()) return;
      void refreshIfUp();
    }

    /** Refreshes a page that the browser has restored from its back/forward cache. */
    function onPageShow({ persisted }: PageTransitionEvent): void {
      if (persisted) refresh();
    }

    const listeners = new AbortController();
    const { signal } = listeners;
    addEventListener("popstate", refresh, { signal });
    addEventListener("pageshow", onPageShow, { signal });
    document.addEventListener("visibilitychange", refresh, { signal });
    return () => listeners.abort();
  }, []);
}

/**
 * Refreshes the sign-in page (or /join, for a pupil) if the header still shows a player. A player
 * who is sent there may just have been signed out, and navigation doesn't re-render the header.
 */
function useRefreshAtSignIn(): void {
  const sentForCard = useSearchParams().get("notice") === "pupil-signed-out";
  const atSignIn = usePathname() === "/sign-in" || sentForCard;
  const signedIn = use(VisitContext).viewer !== null;
  useEffect(() => {
    if (atSignIn && signedIn) void refreshIfUp();
  }, [atSignIn, signedIn]);
}

/**
 * Refreshes the page when another tab changes the language, which a link would not redraw, or signs
 * this page's player out, since the page may show their card.
 */
function useRefreshWithOtherTabs(): void {
  const { language, viewer } = use(VisitContext);
  const playerId = viewer?.id;
  useEffect(() => {
    const channel = new BroadcastChannel(VISIT_CHANNEL);
    channel.postMessage({ language, playerId } satisfies Announcement);
    channel.addEventListener("message", ({ data }: MessageEvent<Announcement>) => {
      const playerHasGone = playerId !== undefined && data.playerId !== playerId;
      if (data.language !== language || playerHasGone) void refreshIfUp();
    });
    return () => channel.close();
  }, [language, playerId]);
}
