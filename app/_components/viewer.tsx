"use client";

import { createContext, type Context } from "react";

/** Whom the page shows as signed in. Forms send it, so that none acts for someone else. */
export const ViewerContext: Context<{ id: number; name: string } | null> = createContext<{
  id: number;
  name: string;
} | null>(null);
