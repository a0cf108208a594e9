import { redirect } from "next/navigation";
import { setTimeout } from "node:timers/promises";
import { cache } from "react";
import { leadingTo } from "../../accounts/destination";
import { findViewer, type Viewer } from "../accounts/viewer";
import { context } from "../context";
import { readSession } from "./session";

/** As much of the viewer as every page shows. */
export type ShownViewer = Pick<Viewer, "id" | "name" | "guest">;

const NAME_WAIT_MS: number = 1500;

/** Finds the signed-in player, once per page. Throws if the database can't say. */
export const currentViewer: () => Promise<Viewer | null> = cache(async () => {
  const session = await readSession();
  return session && findViewer(context(), session);
});

/** Finds the signed-in player, or sends the visitor to sign in and come back to `path`. */
export async function requireViewer(path: string): Promise<Viewer> {
  const viewer = await currentViewer();
  return viewer ?? redirect(leadingTo("/sign-in", path, (await readSession()) && "signed-out"));
}

/** Says who to show as signed in. In an outage the cookie decides, so that nobody appears signed out. */
export async function shownViewer(): Promise<ShownViewer | null> {
  const session = await readSession();
  if (!session) return null;
  const patience = setTimeout(NAME_WAIT_MS, session, { ref: false });
  const viewer = await Promise.race([currentViewer().catch(() => session), patience]);
  return viewer && { id: viewer.id, name: viewer.name, guest: viewer.guest };
}
