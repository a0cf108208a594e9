"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

// The pages whose content can change while nobody is looking at them.
const LIVE_PAGES: RegExp = /^\/($|play\/|games|leaderboard|ladder|daily)/;

/** Brings a page up to date when it is returned to: by Back, Forward or a change of tab. */
export function Refresher(): null {
  const router = useRouter();
  useEffect(() => {
    const listening = new AbortController();
    /** Refreshes once the router has dealt with the same event. */
    function refresh(): void {
      if (document.hidden || !navigator.onLine || !LIVE_PAGES.test(location.pathname)) return;
      setTimeout(() => router.refresh());
    }
    addEventListener("popstate", refresh, listening);
    addEventListener("pageshow", ({ persisted }) => persisted && refresh(), listening);
    document.addEventListener("visibilitychange", refresh, listening);
    return () => listening.abort();
  }, [router]);
  return null;
}
