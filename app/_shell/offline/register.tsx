"use client";

import { use, useEffect } from "react";
import { VisitContext } from "@/app/_ui/browser/visit";
import type { Language } from "@/lib/languages";
import { WORKER_PATH } from "@/lib/offline.mjs";

/** How long a page that has loaded is left to itself, before the worker's downloads begin. */
const QUIET_MS: number = 1000;

/** Installs the worker once the page is usable. Plain HTTP has no workers. It draws nothing. */
export function RegisterWorker(): null {
  const { language } = use(VisitContext);
  useEffect(() => {
    if (!("serviceWorker" in navigator)) return;
    const timer = setTimeout(() => {
      // A browser that refuses a worker is none the worse while it has a connection.
      install(language).catch(() => null);
    }, QUIET_MS);
    return () => clearTimeout(timer);
  }, [language]);
  return null;
}

/** Registers the worker, and sees that it serves this page. */
async function install(language: Language): Promise<void> {
  const { serviceWorker } = navigator;
  const { active } = await serviceWorker.register(`${WORKER_PATH}?language=${language}`);
  // A worker that takes over while a page is still on its way passes that page by.
  if (!serviceWorker.controller) active?.postMessage("serve this page");
}
