import type { Queries } from "../database/client";
import type { LockedPlayer } from "./players";

const GAMES_BEFORE_REMINDER: number = 3;

/**
 * Says whether to remind a player now to make a recovery code, and records it if so. The reminder
 * comes once, when a player with a password and no code has finished a few games.
 */
export async function takeReminder(tx: Queries, player: LockedPlayer): Promise<boolean> {
  if (player.reminded || player.recoveryHash || !player.passwordHash) return false;
  // This changes one row if the player has finished enough games, and otherwise none.
  const changedRows = await tx.$executeRaw`
    UPDATE "Player"
    SET reminded = true
    WHERE id = ${player.id}
      AND EXISTS (
        SELECT FROM "Game"
        WHERE "playerId" = ${player.id} AND "finishedAt" IS NOT NULL
        OFFSET ${GAMES_BEFORE_REMINDER - 1}
      )`;
  return changedRows === 1;
}
