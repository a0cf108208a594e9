import { refresh } from "next/cache";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { z } from "zod";
import { safeDestination } from "@/lib/account/destination";
import { isRefusal, refuse, type Reply } from "@/lib/refusal";
import { createGuest } from "@/lib/server/account/guests";
import type { Session } from "@/lib/server/account/session";
import { findViewer, type Viewer } from "@/lib/server/account/viewer";
import { addressOf, originOf } from "@/lib/server/auth/request";
import { dropCookie, readSession, renewSession, startSession } from "@/lib/server/auth/session";
import type { DatedSession } from "@/lib/server/auth/token";
import { wayBackIn } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import type { Call } from "./run-action";

// The access checks that an action can choose from. Each is a `CallerCheck` for `runAction`.

/** A player whose session the database has just confirmed. */
export type SignedIn = { session: Session; viewer: Viewer };

/** An action's work, given its caller. */
export type Work<Caller, Done> = (caller: Caller) => Promise<Reply<Done>>;

/**
 * Allows any caller. `work` gets the cookie's session, not checked against the database, or null.
 */
export async function anyone<Done>(
  _call: Call<unknown>,
  work: Work<Session | null, Done>,
): Promise<Reply<Done>> {
  return work(await readSession());
}

/**
 * Needs a session cookie, but doesn't check it against the database. The work's own queries must do
 * that, which saves a round trip.
 */
export async function aSession<Done>(
  _call: Call<unknown>,
  work: Work<DatedSession, Done>,
): Promise<Reply<Done>> {
  const session = await readSession();
  return session ? work(session) : refuse("signed-out");
}

/** Needs a signed-in player, who may be a guest or a pupil. Anyone else is sent to sign in. */
export async function aPlayer<Done>(
  _call: Call<unknown>,
  work: Work<SignedIn, Done>,
): Promise<Reply<Done>> {
  const session = await readSession();
  const viewer = session && (await findViewer(context(), session));
  if (!viewer) return sendToSignIn(session);
  await renewSession({ ...session, name: viewer.name });
  return work({ session, viewer });
}

/** Needs a player with an account. */
export function anAccount<Done>(
  call: Call<unknown>,
  work: Work<SignedIn, Done>,
): Promise<Reply<Done>> {
  return aPlayer(call, async (player) => {
    const { kind } = player.viewer;
    return kind === "account" ? work(player) : refuse(kind);
  });
}

/** Needs a player who has entered the admin key in this browser, within the hour. */
export function anAdmin<Done>(
  call: Call<unknown>,
  work: Work<SignedIn, Done>,
): Promise<Reply<Done>> {
  return aPlayer(call, async (player) => {
    if (player.viewer.adminMs > 0) return work(player);
    // The hour may have run out since the page was rendered. Refresh it so that it asks for the
    // key.
    refresh();
    return refuse("not-admin");
  });
}

/**
 * Works as the signed-in player or, if there is none, as a new guest. The work must check the
 * session itself, and refuse a revoked one as `signed-out`.
 */
export async function aPlayerOrNewGuest<Done>(
  { form }: Call<unknown>,
  work: Work<Session, Done>,
): Promise<Reply<Done>> {
  const session = await readSession();
  if (session) {
    const reply = await work(session);
    const revoked = isRefusal(reply) && reply.refusal === "signed-out";
    if (!revoked) {
      await renewSession(session);
      return reply;
    }
  }
  // If the page showed a signed-in player, send them to sign in rather than make them a new guest.
  if (form?.get("viewer")) return sendToSignIn(session);
  const ticket = z.uuid().safeParse(form?.get("ticket")).data;
  const guest = await createGuest(context(), { address: await clientAddress(), ticket });
  if (isRefusal(guest)) return guest;
  await startSession(guest);
  return work(guest);
}

/** Gives the network address that this request came from. */
export async function clientAddress(): Promise<string> {
  return addressOf(await headers());
}

/**
 * Drops the invalid session's cookie, and redirects to sign in, with this page as the destination.
 */
async function sendToSignIn(session: Session | null): Promise<never> {
  const request = await headers();
  const page = safeDestination(request.get("referer")?.replace(originOf(request), ""));
  await dropCookie();
  redirect(wayBackIn(session, page));
}
