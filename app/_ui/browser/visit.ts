"use client";

import { createContext, type Context } from "react";
import type { Language } from "@/lib/languages";
import type { ShownViewer } from "@/lib/server/auth/viewer";

/**
 * Whom the page shows as signed in, or else the ticket by which its presses make a single guest.
 * `origin` is for links that other people will open, where the browser's own may not do.
 */
export type Visit = {
  language: Language;
  viewer: ShownViewer | null;
  ticket?: string;
  origin?: string | null;
  /** Set in the page that the worker keeps, which offers nothing that needs the server. */
  isOffline?: boolean;
};

/** Forms send this, so that none acts for someone else. */
export const VisitContext: Context<Visit> = createContext<Visit>({ language: "en", viewer: null });
