import { redirect } from "next/navigation";
import { cache } from "react";
import { leadingTo } from "../../account/destination";
import { provedContext, type ProvedContext } from "../account/proof";
import type { Session } from "../account/session";
import { findViewer, type Viewer } from "../account/viewer";
import { context } from "../context";
import type { Reader } from "../live/topic";
import { readSession } from "./session";

/** The viewer's fields that every page shows. */
export type ShownViewer = Pick<Viewer, "id" | "name" | "kind">;

/** Finds the signed-in player, once per page. Throws if the database can't say. */
export const currentViewer: () => Promise<Viewer | null> = cache(async () => {
  const session = await readSession();
  return session && findViewer(context(), session);
});

/** Finds the signed-in player, or sends the visitor to sign in and come back to `path`. */
export async function requireViewer(path: string): Promise<Viewer> {
  const viewer = await currentViewer();
  if (viewer) return viewer;
  // A visitor who still has a cookie has had their session revoked, and is told so.
  const session = await readSession();
  redirect(session ? wayBackIn(session, path) : leadingTo("/sign-in", path));
}

/**
 * Gives the URL at which a signed-out player signs in again: /join for a pupil, and otherwise
 * /sign-in, leading on to `path`.
 */
export function wayBackIn(session: Session | null, path: string): string {
  if (session?.kind === "pupil") return "/join?notice=pupil-signed-out";
  return leadingTo("/sign-in", path, "signed-out");
}

/** Gives the context for a page that needs recent authentication, or null if the viewer has none. */
export async function currentProof(): Promise<ProvedContext | null> {
  const session = await readSession();
  return session && provedContext(context(), session);
}

/** Gives this request's reader of topics. Each topic checks the session for itself. */
export async function currentReader(): Promise<Reader> {
  return { ctx: context(), session: await readSession() };
}

/** Gives the player named in the cookie, without checking the database. */
export async function claimedViewer(): Promise<ShownViewer | null> {
  const session = await readSession();
  return session && { id: session.id, name: session.name, kind: session.kind };
}

/**
 * Says whom to show as signed in. If the database can't be reached, the cookie is believed, so that
 * nobody appears to be signed out.
 */
export function shownViewer(): Promise<ShownViewer | null> {
  return currentViewer().catch(claimedViewer);
}

/** Says whether the rule is kept from the viewer. If the database can't say, it is from any pupil. */
export async function isRuleSecret(): Promise<boolean> {
  try {
    return (await currentViewer())?.isRuleSecret ?? false;
  } catch {
    return (await claimedViewer())?.kind === "pupil";
  }
}
