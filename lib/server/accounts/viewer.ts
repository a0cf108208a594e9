import type { Context } from "../context";
import { isAdmin } from "./admin";
import { findPlayer } from "./players";
import type { Session } from "./session";

/** The signed-in player, as pages know them. Nothing in it is secret. */
export type Viewer = {
  id: number;
  name: string;
  hasPassword: boolean;
  hasRecoveryCode: boolean;
  isAdmin: boolean;
};

/** Describes a session's player, or gives null if the session has been revoked. */
export async function findViewer(ctx: Context, session: Session): Promise<Viewer | null> {
  const player = await findPlayer(ctx.db, session);
  if (!player) return null;
  return {
    id: player.id,
    name: player.name,
    hasPassword: player.passwordHash !== null,
    hasRecoveryCode: player.recoveryHash !== null,
    isAdmin: isAdmin(ctx, player),
  };
}
