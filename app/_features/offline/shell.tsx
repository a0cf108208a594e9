"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { LearnView } from "@/app/_features/learn/view";
import { PracticeReview } from "@/app/_features/practice/review";
import { PracticeView } from "@/app/_features/practice/view";
import { Sprint } from "@/app/_features/sprint/sprint";
import { useHydrated } from "@/app/_ui/browser/use-browser-value";
import { tabTitle } from "@/app/_ui/tab-title";
import type { PlainKey } from "@/app/_ui/words/words";
import { groupQuery } from "@/lib/query";
import { NoConnection } from "./no-connection";

/** Stands in for whichever page was asked for. Only the browser knows which that is. */
export function Shell(): ReactNode {
  useWholePageLinks();
  const inBrowser = useHydrated();
  return inBrowser && <AskedPage />;
}

/** The page that the address names. It is drawn once, and then keeps the address up to date itself. */
function AskedPage(): ReactNode {
  const t = useTranslations();
  const [{ title, content }] = useState(() => pageAt(location));
  return (
    <>
      <title>{tabTitle(t(title))}</title>
      {content}
    </>
  );
}

/** Gives what the shell can offer at an address. */
function pageAt({ pathname, search }: Location): { title: PlainKey; content: ReactNode } {
  const query = groupQuery(new URLSearchParams(search));
  switch (pathname.toLowerCase().replace(/\/$/, "")) {
    case "/practice":
      return { title: "shell.places.practice", content: <PracticeView query={query} /> };
    case "/practice/review":
      return { title: "ui.actions.review", content: <PracticeReview query={query} /> };
    case "/learn":
      return { title: "shell.places.learn", content: <LearnView query={query} /> };
    case "/sprint":
      return { title: "shell.places.sprint", content: <Sprint /> };
    default:
      return { title: "shell.offline.title", content: <NoConnection /> };
  }
}

/**
 * Hides links, and forms that only lead to an address, from Next's router. The browser then loads their
 * pages whole: from the server if it is back, and otherwise as this shell again.
 */
function useWholePageLinks(): void {
  useEffect(() => {
    /** Keeps the event from React if it is for such a link or form. */
    function leaveToBrowser(event: Event): void {
      const selector = event.type === "click" ? "a[href^='/']" : "form[action^='/']";
      if ((event.target as Element).closest(selector)) event.stopPropagation();
    }

    const listeners = new AbortController();
    const options = { capture: true, signal: listeners.signal };
    addEventListener("click", leaveToBrowser, options);
    addEventListener("submit", leaveToBrowser, options);
    return () => listeners.abort();
  }, []);
}
