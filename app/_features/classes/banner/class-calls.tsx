import type { ReactNode } from "react";
import { currentViewer } from "@/lib/server/auth/viewer";
import { pulsesFor } from "@/lib/server/classes/pulse";
import { context } from "@/lib/server/context";
import { Banners } from "./banners";

/** Has every page listen to the viewer's classes, if they are in any and the database can say so. */
export async function ClassCalls(): Promise<ReactNode> {
  const viewer = await currentViewer().catch(() => null);
  const pulses = viewer ? pulsesFor(context(), viewer) : [];
  return pulses.length > 0 && <Banners pulses={pulses} />;
}
