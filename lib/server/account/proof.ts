import { PROOF_MS } from "../../account/proof";
import { refuse, type Reply } from "../../refusal";
import type { Context } from "../context";
import { limitGuess } from "../limits";
import { verifyPassword } from "./passwords";
import { findPlayer } from "./players";
import { secondsOf, type Session } from "./session";

// A browser may be left signed in, in a classroom, so a grave action needs recent
// re-authentication. An action is grave if it can't be undone, or would let someone else into the
// account.

declare const proved: unique symbol;

/**
 * The context of a request whose sender has recently re-authenticated. Every grave function takes
 * this in place of a `Context`. Only `provedContext` makes one, so code that forgets the check
 * doesn't compile.
 */
export type ProvedContext = Context & { readonly [proved]: true };

/** A password as typed, and the network address that it came from. */
export type TypedPassword = { password: string; address: string };

/** Gives the context for a grave action, or null if the player must re-authenticate first. */
export function provedContext(ctx: Context, session: Session): ProvedContext | null {
  // A guest or a pupil has no password to be asked for.
  if (session.kind !== "account") return ctx as ProvedContext;
  const ageMs = ctx.now().getTime() - (session.provedAt ?? 0) * 1000;
  return ageMs < PROOF_MS ? (ctx as ProvedContext) : null;
}

/**
 * Records in a session that its player has just authenticated. The time is kept in the cookie, so a
 * copy of the cookie taken earlier gains nothing from it.
 */
export function provedNow({ now }: Context, session: Session): Session {
  return { ...session, provedAt: secondsOf(now()) };
}

/** Checks a signed-in player's password, and gives their session with `provedAt` set to now. */
export function proveByPassword(
  ctx: Context,
  session: Session,
  { password, address }: TypedPassword,
): Promise<Reply<Session>> {
  // Each sign-in has its own rate limit, so that no stranger's guesses can use it up.
  const browser = session.signInId ?? session.sessionVersion;
  return limitGuess(
    ctx,
    { secret: "current-password", who: session.id, address, browser },
    async () => {
      const player = await findPlayer(ctx.db, session);
      const isRight = await verifyPassword(player?.passwordHash, password);
      return isRight ? provedNow(ctx, session) : refuse("wrong-password");
    },
  );
}

/** Gives the session with `provedAt` set to now, if the provider's user is the signed-in player. */
export async function proveByProvider(
  ctx: Context,
  session: Session | null,
  { provider, providerId }: { provider: string; providerId: string },
): Promise<Reply<Session>> {
  const player = session && (await findPlayer(ctx.db, session));
  if (!player) return refuse("signed-out");
  const isTheirs = player.provider === provider && player.providerId === providerId;
  return isTheirs ? provedNow(ctx, session) : refuse("other-player");
}
