"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";

/** Brings the page up to date as it appears. */
export function RefreshNow(): null {
  const router = useRouter();
  useEffect(() => void refreshIfUp(router), [router]);
  return null;
}

/** Refreshes the page if the site is working. A refresh that fails would replace it with an error. */
export async function refreshIfUp(router: { refresh: () => void }): Promise<void> {
  const health = await fetch("/api/health").catch(() => null);
  if (health?.ok) router.refresh();
}

/** Reloads the page if the site is working. Offline, the browser's own error page would replace it. */
export function reloadIfUp(): void {
  void refreshIfUp({ refresh: () => location.reload() });
}
