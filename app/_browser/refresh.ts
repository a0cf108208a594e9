"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

const HEALTH_PATIENCE_MS: number = 8000;

/** Brings the page up to date as it appears. */
export function RefreshNow(): null {
  const router = useRouter();
  useEffect(() => void refreshIfUp(router), [router]);
  return null;
}

/** Refreshes the page if the site is working. A refresh that fails would replace it with an error. */
export async function refreshIfUp(router: { refresh: () => void }): Promise<void> {
  if (await isSiteUp()) router.refresh();
}

/** Asks whether the app and its database answer. */
export async function isSiteUp(): Promise<boolean> {
  const signal = AbortSignal.timeout(HEALTH_PATIENCE_MS);
  const health = await fetch("/api/health", { signal }).catch(() => null);
  return health?.ok ?? false;
}
