"use client";

import { usePathname, useRouter } from "next/navigation";
import { use, useEffect } from "react";
import { refreshIfUp } from "@/app/_browser/refresh";
import { VisitContext } from "@/app/_browser/visit";

// These show nothing that can change while nobody is looking.
const STILL_PAGES: RegExp = /^\/(practice|learn|sprint)/;

/** Brings a page up to date when it is returned to: by Back, Forward or a change of tab. */
export function Refresher(): null {
  const router = useRouter();
  useEffect(() => {
    const listening = new AbortController();
    /** Refreshes a page that is in view. */
    function refresh(): void {
      if (!document.hidden && !STILL_PAGES.test(location.pathname)) void refreshIfUp(router);
    }
    addEventListener("popstate", refresh, listening);
    addEventListener("pageshow", ({ persisted }) => persisted && refresh(), listening);
    document.addEventListener("visibilitychange", refresh, listening);
    return () => listening.abort();
  }, [router]);
  // A link leaves the header as it was, and a player who is sent here may just have been signed out.
  const [atSignIn, signedIn] = [usePathname() === "/sign-in", use(VisitContext).viewer !== null];
  useEffect(() => {
    if (atSignIn && signedIn) void refreshIfUp(router);
  }, [atSignIn, signedIn, router]);
  return null;
}
