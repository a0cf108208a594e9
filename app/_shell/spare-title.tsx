"use client";

import { useEffect } from "react";
import { tabTitle } from "@/app/_ui/tab-title";

/**
 * Titles the tab by the page's heading whenever it has no title. Next takes the old one away on a
 * link or a refresh, and the new one arrives later. It draws nothing.
 */
export function SpareTitle(): null {
  useEffect(() => {
    const spare = document.createElement("title");
    const titles = document.getElementsByTagName("title");
    const observer = new MutationObserver(() => {
      if (titles.length > 1) spare.remove();
      if (titles.length > 0) return;
      const heading = document.querySelector("h1")?.textContent;
      spare.textContent = heading ? tabTitle(heading) : "MARK";
      document.head.append(spare);
    });
    observer.observe(document, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, []);
  return null;
}
