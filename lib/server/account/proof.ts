import { PROOF_MS } from "../../account/proof";
import { refuse, type Reply } from "../../refusal";
import type { Context } from "../context";
import { limitGuess } from "../limits";
import { verifyPassword } from "./passwords";
import { findPlayer } from "./players";
import { secondsOf, type Session } from "./session";

// A browser may stand open in a classroom, so being signed in is not enough for a grave action: one
// that can't be undone, or that would let someone else in.

declare const proved: unique symbol;

/**
 * The context of a request whose sender has just shown who they are. Every grave function takes this
 * in place of a `Context`. Only `provedContext` makes one, so code that forgets the check doesn't compile.
 */
export type ProvedContext = Context & { readonly [proved]: true };

/** A password as typed, and the network address that it came from. */
export type TypedPassword = { password: string; address: string };

/** Gives the context for a grave action, or null if the player must first show who they are. */
export function provedContext(ctx: Context, session: Session): ProvedContext | null {
  // A guest or a pupil has no password to be asked for.
  if (session.kind !== "account") return ctx as ProvedContext;
  const ageMs = ctx.now().getTime() - (session.provedAt ?? 0) * 1000;
  return ageMs < PROOF_MS ? (ctx as ProvedContext) : null;
}

/** Notes in a session that its player has shown who they are at this moment. */
export function provedNow({ now }: Context, session: Session): Session {
  return { ...session, provedAt: secondsOf(now()) };
}

/** Checks a signed-in player's password, and gives their session with the proof in it. */
export function proveByPassword(
  ctx: Context,
  session: Session,
  { password, address }: TypedPassword,
): Promise<Reply<Session>> {
  // Each sign-in has its own allowance, so that no stranger's guesses can use it up.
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

/** Gives a session with the proof in it, if a provider has vouched for that very player. */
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
