import type { Metadata } from "next";
import { notFound, redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Shell } from "@/app/_features/offline/shell";
import { withMessages } from "@/app/_shell/language/with-messages";
import { askingWorker } from "@/app/_shell/offline/request";
import { context } from "@/lib/server/context";
import { workerBuild } from "@/lib/server/worker";

/** The shell writes its own title, since only the browser knows which page it stands in for. */
export const metadata: Metadata = { title: null };

export default withMessages(OfflinePage, [
  "answers",
  "board",
  "guestOffer",
  "learn",
  "learnPage",
  "missed",
  "moves",
  "offline",
  "pattern",
  "places",
  "practice",
  "presets",
  "problems",
  "review",
  "rules",
  "seats",
  "setup",
  "spoilerTitles",
  "sprint",
]);

/** The one page that the worker keeps. A worker of another build is refused, since its scripts would not fit. */
async function OfflinePage(): Promise<ReactNode> {
  const build = await askingWorker();
  if (build === null) redirect("/");
  if (build !== workerBuild(context().settings)) notFound();
  return <Shell />;
}
