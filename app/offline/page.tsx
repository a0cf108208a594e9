import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Shell } from "@/app/_features/offline/shell";
import { askingWorker } from "@/app/_shell/offline/request";
import { context } from "@/lib/server/context";
import { workerBuild } from "@/lib/server/worker";

/** The shell writes its own title, since only the browser knows which page it stands in for. */
export const metadata: Metadata = { title: null };

/**
 * The only page that the service worker caches, since every other page is rendered for its viewer.
 * The worker fetches it with no cookie, and serves it when a navigation fails. A worker of another
 * build gets a 404, so that two builds' scripts are never mixed.
 */
export default async function OfflinePage(): Promise<ReactNode> {
  const build = await askingWorker();
  if (build === null) redirect("/");
  if (build !== workerBuild(context().settings)) notFound();
  return <Shell />;
}
