"use client";

import { createContext, type Context } from "react";
import type { Language } from "@/lib/languages";
import type { ShownViewer } from "@/lib/server/auth/viewer";

/**
 * What client components know about the request. `viewer` is the player shown as signed in.
 * `ticket` is a random id that a signed-out visitor's forms send, so that several submissions
 * create only one guest. `origin` is the public origin for shared links, since `location.origin`
 * may be one that others can't reach.
 */
export type Visit = {
  language: Language;
  viewer: ShownViewer | null;
  ticket?: string;
  origin?: string | null;
  /** Set on the offline page, which offers nothing that needs the server. */
  isOffline?: boolean;
};

/**
 * Provides the visit. Forms send its viewer's id, so that a stale page can't act for another
 * player.
 */
export const VisitContext: Context<Visit> = createContext<Visit>({ language: "en", viewer: null });
