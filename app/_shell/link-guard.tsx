"use client";

import { useTranslations } from "next-intl";
import { useEffect, useState, type ReactNode } from "react";
import { isServerInReach, mayBeCutOff } from "@/app/_transport/contact";

const SHOWN_MS: number = 6000;

/** Holds a link back while the server can't be reached, and says so, unless a worker can answer for it. */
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

/** Checks the connection before following a link, if it is in doubt. Gives the function that stops this. */
function guardLinks(onRefused: () => void): () => void {
  let isReplaying = false;

  /** Stops a press on a link to another page of the site, and repeats it if the site answers. */
  async function intercept(event: MouseEvent): Promise<void> {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || isReplaying || !mayBeCutOff() || !loadsOwnPage(link, event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!(await isServerInReach())) {
      // The worker has a page with what still works, but that is no stand-in for a file.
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
