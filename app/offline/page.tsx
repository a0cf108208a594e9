import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Shell } from "@/app/_features/offline/shell";
import { askingWorker } from "@/app/_shell/offline/request";
import { context } from "@/lib/server/context";
import { workerBuild } from "@/lib/server/worker";

/** The shell writes its own title, since only the browser knows which page it stands in for. */
export const metadata: Metadata = { title: null };

/** The one page that the worker keeps. A worker of another build is refused, since its scripts would not fit. */
export default async function OfflinePage(): Promise<ReactNode> {
  const build = await askingWorker();
  if (build === null) redirect("/");
  if (build !== workerBuild(context().settings)) notFound();
  return <Shell />;
}
