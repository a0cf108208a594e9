import type { ReactNode } from "react";
import { currentViewer } from "@/lib/server/auth/viewer";
import { pulsesFor } from "@/lib/server/classes/pulse";
import { context } from "@/lib/server/context";
import { Banners } from "./banners";

/** Adds the viewer's class banners to every page. Renders nothing if the database is down. */
export async function ClassCalls(): Promise<ReactNode> {
  const viewer = await currentViewer().catch(() => null);
  const pulses = viewer ? pulsesFor(context(), viewer) : [];
  return pulses.length > 0 && <Banners pulses={pulses} />;
}
