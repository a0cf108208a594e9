"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

// These show nothing that can change while nobody is looking.
const STILL_PAGES: RegExp = /^\/(practice|learn)/;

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
  return null;
}

/** Refreshes the page if the site is working. A refresh that fails would replace it with an error. */
export async function refreshIfUp(router: { refresh: () => void }): Promise<void> {
  const health = await fetch("/api/health").catch(() => null);
  if (health?.ok) router.refresh();
}
