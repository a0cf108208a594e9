"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { isServerInReach, mayBeCutOff } from "@/app/_transport/contact";

const SHOWN_MS: number = 6000;

/**
 * Blocks link clicks while the server is unreachable and shows a notice, since the browser's error
 * page would replace the app. If a service worker is active, the link opens its offline page.
 */
export function LinkGuard(): ReactNode {
  const t = useTranslations();
  const [refusals, setRefusals] = useState(0);
  useEffect(() => guardLinks(() => setRefusals((count) => count + 1)), []);
  useEffect(() => {
    if (refusals === 0) return;
    const timer = setTimeout(() => setRefusals(0), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusals]);
  if (refusals === 0) return null;
  return (
    <p key={refusals} role="alert" className="floating-notice top-2 z-30">
      {t("shell.frame.linkOffline")}
    </p>
  );
}

/**
 * Intercepts link clicks to check the connection first, whenever it is in doubt. Returns a function
 * that removes the listener.
 */
function guardLinks(onRefused: () => void): () => void {
  let isReplaying = false;

  /** Cancels a click on an internal link, and replays it if the server answers a ping. */
  async function intercept(event: MouseEvent): Promise<void> {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || isReplaying || !mayBeCutOff() || !loadsOwnPage(link, event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!(await isServerInReach())) {
      // The service worker can answer with the offline page, which is no substitute for a download.
      const hasStandIn = navigator.serviceWorker?.controller && !link.hasAttribute("data-file");
      return hasStandIn ? location.assign(link.href) : onRefused();
    }
    isReplaying = true;
    link.click();
    isReplaying = false;
  }

  addEventListener("click", intercept, { capture: true });
  return () => removeEventListener("click", intercept, { capture: true });
}

/** Says whether a press would load a page of this site in this tab. */
function loadsOwnPage(link: HTMLAnchorElement, event: MouseEvent): boolean {
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  const staysOnPage = link.hash !== "" && link.href.split("#")[0] === location.href.split("#")[0];
  return link.origin === location.origin && !opensElsewhere && !staysOnPage;
}
