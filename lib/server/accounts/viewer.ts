import { keyedHash, type Context } from "../context";
import { isAdmin } from "./admin";
import { findPlayer } from "./players";
import { isFresh, type Session } from "./session";

/** The signed-in player, as pages know them. Nothing in it is secret. */
export type Viewer = {
  id: number;
  name: string;
  guest: boolean;
  hidden: boolean;
  hasPassword: boolean;
  provider: string | null;
  /** Whether that provider vouched for them a moment ago. */
  isFresh: boolean;
  /** Tells one recovery code from the next, without revealing either. */
  recoveryCodeId: string | null;
  isAdmin: boolean;
};

/** Describes a session's player, or gives null if the session has been revoked. */
export async function findViewer(ctx: Context, session: Session): Promise<Viewer | null> {
  const player = await findPlayer(ctx.db, session);
  if (!player) return null;
  return {
    id: player.id,
    name: player.name,
    guest: player.guest,
    hidden: player.hidden,
    hasPassword: player.passwordHash !== null,
    provider: player.provider,
    isFresh: isFresh(session, ctx.now()),
    recoveryCodeId: player.recoveryHash && keyedHash(ctx, player.recoveryHash),
    isAdmin: isAdmin(ctx, player),
  };
}
