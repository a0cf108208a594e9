"use client";

import { use, useEffect } from "react";
import { VisitContext } from "@/app/_ui/browser/visit";
import type { Language } from "@/lib/languages";
import { WORKER_PATH } from "@/lib/offline.mjs";

/** The delay before registering the service worker, so that its downloads don't slow the page. */
const QUIET_MS: number = 1000;

/** Installs the service worker, where supported: plain HTTP has none. It renders nothing. */
export function RegisterWorker(): null {
  const { language } = use(VisitContext);
  useEffect(() => {
    if (!("serviceWorker" in navigator)) return;
    const timer = setTimeout(() => {
      // Ignore a failure: the site works without a service worker while it is online.
      install(language).catch(() => null);
    }, QUIET_MS);
    return () => clearTimeout(timer);
  }, [language]);
  return null;
}

/** Registers the service worker, and makes sure that it controls this page. */
async function install(language: Language): Promise<void> {
  const { serviceWorker } = navigator;
  const { active } = await serviceWorker.register(`${WORKER_PATH}?language=${language}`);
  // A worker that activates while a page is still loading doesn't claim that page, so ask it to.
  if (!serviceWorker.controller) active?.postMessage("serve this page");
}
