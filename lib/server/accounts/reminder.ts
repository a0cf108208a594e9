import type { Queries } from "../database/client";
import type { LockedPlayer } from "./players";

const GAMES_BEFORE_REMINDER: number = 3;

/** Says yes once: when a player with a password and no recovery code has finished a few games. */
export async function takeReminder(tx: Queries, player: LockedPlayer): Promise<boolean> {
  if (player.reminded || player.recoveryHash || !player.passwordHash) return false;
  const finished = await tx.game.count({
    where: { playerId: player.id, finishedAt: { not: null } },
  });
  if (finished < GAMES_BEFORE_REMINDER) return false;
  await tx.player.update({ where: { id: player.id }, data: { reminded: true } });
  return true;
}
