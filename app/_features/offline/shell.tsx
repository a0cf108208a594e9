"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { wasRuleSecret } from "@/app/_features/learn/secret";
import { LearnView } from "@/app/_features/learn/view";
import { PracticeReview } from "@/app/_features/practice/review";
import { PracticeView } from "@/app/_features/practice/view";
import { Sprint } from "@/app/_features/sprint/sprint";
import { drawSeed, PublicWall } from "@/app/_features/wall/public-wall";
import { noteContact } from "@/app/_transport/connection";
import { useHydrated } from "@/app/_ui/browser/use-browser-value";
import { tabTitle } from "@/app/_ui/tab-title";
import type { PlainKey } from "@/app/_ui/words/words";
import { groupQuery } from "@/lib/query";
import { NoConnection } from "./no-connection";

/**
 * The offline page, which the service worker serves when a navigation fails. Other pages aren't
 * cached, since each holds its viewer's data. One copy serves every URL, so this renders nothing
 * until it can read `location` in the browser.
 */
export function Shell(): ReactNode {
  useWholePageLinks();
  useEffect(() => noteContact(false), []);
  const inBrowser = useHydrated();
  return inBrowser && <AskedPage />;
}

/**
 * Renders the page for the URL. The URL is read only on mount, since the page then updates it
 * itself.
 */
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

/** Gives the title and content for a URL: a page that works offline, or else `NoConnection`. */
function pageAt({ pathname, search }: Location): { title: PlainKey; content: ReactNode } {
  const query = groupQuery(new URLSearchParams(search));
  switch (pathname.toLowerCase().replace(/\/$/, "")) {
    case "/practice":
      return { title: "shell.places.practice", content: <PracticeView query={query} /> };
    case "/practice/review":
      return { title: "ui.actions.review", content: <PracticeReview query={query} /> };
    case "/learn":
      return {
        title: "shell.places.learn",
        content: <LearnView query={query} isRuleSecret={wasRuleSecret()} />,
      };
    case "/board":
      return { title: "wall.title", content: <PublicWall seed={drawSeed()} /> };
    case "/sprint":
      return { title: "shell.places.sprint", content: <Sprint /> };
    default:
      return { title: "shell.offline.title", content: <NoConnection /> };
  }
}

/**
 * Keeps links and GET forms from Next's router, so that each causes a full page load. That comes
 * from the server if it is reachable again, and otherwise from this shell.
 */
function useWholePageLinks(): void {
  useEffect(() => {
    /** Stops a click on an internal link, or the submission of such a form, from reaching React. */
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
