import type { ReactNode } from "react";
import type { Live } from "@/lib/live";
import { currentReader, currentViewer } from "@/lib/server/auth/viewer";
import { callsTopic, type Calls } from "@/lib/server/classes/topics";
import { readLive } from "@/lib/server/live/topic";
import { Banners } from "./banners";

/** The most classes that a viewer listens to. Those that a teacher opened last are chosen. */
const MOST_LISTENED_TO: number = 3;

/** Adds the viewer's class banners to every page. Renders nothing if the database is down. */
export async function ClassCalls(): Promise<ReactNode> {
  const classes = await readCalls().catch(() => []);
  return classes.length > 0 && <Banners classes={classes} />;
}

/** Reads what is open in each class that the viewer listens to. */
async function readCalls(): Promise<Live<Calls>[]> {
  const reader = await currentReader();
  const viewer = await currentViewer();
  const classIds = viewer?.classIds.slice(0, MOST_LISTENED_TO) ?? [];
  const classes = await Promise.all(classIds.map((id) => readLive(reader, callsTopic(id))));
  return classes.filter((calls) => calls !== null);
}
