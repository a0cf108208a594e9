import { isInDoubt, isServerInReach } from "./connection";

/**
 * Checks the connection before following a link, whenever it is in doubt. When Next can't fetch a
 * link's page it makes a full navigation, and the browser's error page would replace the app.
 * Returns a function that stops it.
 */
export function guardLinks(onRefused: () => void): () => void {
  let isReplaying = false;

  /** Cancels a click on an internal link, and replays it if the server answers a ping. */
  async function intercept(event: MouseEvent): Promise<void> {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (!link || isReplaying || !isInDoubt() || !loadsOwnPage(link, event)) return;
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
