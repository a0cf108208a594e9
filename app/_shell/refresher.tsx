"use client";

import { usePathname, useSearchParams } from "next/navigation";
import { use, useEffect } from "react";
import { RESULT } from "@/app/_features/sprint/kept-run";
import { refreshIfUp } from "@/app/_transport/refresh";
import { VisitContext } from "@/app/_ui/browser/visit";

/** Pages that never need refreshing, because nothing that they show changes on the server. */
const STATIC_PAGES: RegExp = /^\/(practice|learn|sprint)/;

/** Refreshes the page whenever what it shows may be out of date. It draws nothing. */
export function Refresher(): null {
  useRefreshOnReturn();
  useRefreshAtSignIn();
  return null;
}

/** Says whether this page needs no refreshing. A sprint's result does: its player may have signed out in another tab. */
function isStaticPage(): boolean {
  return STATIC_PAGES.test(location.pathname) && location.hash !== RESULT;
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
 * Refreshes a page for signing in if the header still shows a player. Following a link doesn't redraw
 * the header, and a player who is sent to sign in may just have been signed out.
 */
function useRefreshAtSignIn(): void {
  const sentForCard = useSearchParams().get("notice") === "pupil-signed-out";
  const atSignIn = usePathname() === "/sign-in" || sentForCard;
  const signedIn = use(VisitContext).viewer !== null;
  useEffect(() => {
    if (atSignIn && signedIn) void refreshIfUp();
  }, [atSignIn, signedIn]);
}
