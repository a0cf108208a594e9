import { isRefusal, refuse, type Reply } from "@/lib/refusal";
import { createGuest } from "@/lib/server/account/guests";
import { addressOf, isForeign } from "@/lib/server/auth/request";
import { startSession } from "@/lib/server/auth/session";
import { currentViewer } from "@/lib/server/auth/viewer";
import { context } from "@/lib/server/context";
import { unavailable } from "@/lib/server/errors";

/**
 * Signs a visitor in as a guest. This is a route because an action that sets a cookie re-renders
 * the whole page.
 */
export async function POST({ headers }: Request): Promise<Response> {
  if (isForeign(headers)) return Response.json(refuse("bad-request"));
  return Response.json(await becomeGuest(addressOf(headers)).catch(unavailable));
}

/** Signs this browser in as a new guest, unless it is signed in. */
async function becomeGuest(address: string): Promise<Reply> {
  if (await currentViewer()) return null;
  const guest = await createGuest(context(), { address });
  if (isRefusal(guest)) return guest;
  await startSession(guest);
  return null;
}
