import { refuse, type Refusal } from "../../refusal";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import { limitGuess } from "../limits";
import { shiftCounts } from "../standings/counts";
import { claimName } from "./names";
import { hashPassword, isValidPassword, verifyPassword } from "./passwords";
import { newStamp, passOf, type Pass, type Player } from "./players";

/** The old and the new password as typed, and the network address they came from. */
export type PasswordChange = { current: string; password: string; address: string };

/** Changes a player's row if it still matches `where`, and gives the pass that fits it now. */
export async function updatePlayer(
  db: Queries,
  where: Partial<Player> & { id: number },
  data: Partial<Player>,
): Promise<Pass | null> {
  const [player] = await db.player.updateManyAndReturn({ where, data });
  return player ? passOf(player) : null;
}

/** Renames a player. Their own request names its stamp, so a revoked pass can't earn a new one. */
export function renamePlayer(
  ctx: Context,
  who: { id: number; stamp?: string },
  typed: string,
): Promise<Pass | Refusal> {
  return claimName(
    ctx,
    typed,
    async (name) =>
      (await updatePlayer(ctx.db, { id: who.id, stamp: who.stamp }, name)) ?? refuse("not-found"),
  );
}

/** Sets a new password, given the current one, and revokes every pass but the one returned. */
export async function changePassword(
  ctx: Context,
  player: Player,
  typed: PasswordChange,
): Promise<Pass | Refusal> {
  if (!isValidPassword(typed.password)) return refuse("password-length");
  // Counted by id, apart from sign-ins, so that a stranger's guesses can't block the owner.
  return limitGuess(
    ctx,
    { secret: "current-password", who: player.id, address: typed.address },
    async () => {
      if (!(await verifyPassword(player.passwordHash, typed.current)))
        return refuse("wrong-password");
      // The code goes too: whoever found this account signed in could have made it.
      return revokePasses(ctx, player, {
        passwordHash: await hashPassword(typed.password),
        recoveryHash: null,
      });
    },
  );
}

/** Revokes every pass but the one returned, making any other changes in the same write. */
export async function revokePasses(
  { db }: Context,
  { id, stamp }: Pass,
  also: Partial<Player> = {},
): Promise<Pass | Refusal> {
  return (
    (await updatePlayer(db, { id, stamp }, { ...also, stamp: newStamp() })) ?? refuse("signed-out")
  );
}

/** Deletes a player with their games and standings, and closes up the ranks below. */
export function deletePlayer({ db }: Context, id: number): Promise<void> {
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT 1 FROM "Player" WHERE id = ${id} FOR UPDATE`;
    const standings = await tx.standing.findMany({ where: { playerId: id } });
    await tx.player.deleteMany({ where: { id } });
    await shiftCounts(
      tx,
      standings.map(({ board, score }) => ({ board, score, players: -1 })),
    );
  });
}
