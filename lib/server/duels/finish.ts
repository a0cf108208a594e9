import { countFinished, type Duel, type Role } from "../../duel/duel";
import { playsOfDuel } from "../../progress/play";
import type { Database, Queries } from "../database/client";
import { addToSummaries, type Finish } from "../scores/summaries";
import { saveDuel, type OwnDuel } from "./store";

/** Thrown to undo a transaction, when the other player wrote first. */
class Overtaken extends Error {}

/**
 * Stores a change that finishes a game, and adds the game to both players' class summaries. Like
 * {@link saveDuel}, it is a compare-and-set, and returns false if the duel has changed.
 */
export async function saveFinish(
  db: Database,
  before: OwnDuel,
  after: Duel,
  playedAt: Date,
): Promise<boolean> {
  try {
    await db.$transaction(async (tx) => {
      await addToSummaries(tx, await finishesOf(tx, before.token, after, playedAt));
      if (!(await saveDuel(tx, before, after, { playedAt }))) throw new Overtaken();
    });
    return true;
  } catch (error) {
    if (error instanceof Overtaken) return false;
    throw error;
  }
}

/** Judges a duel's last finished game for each of its players who hasn't been deleted. */
async function finishesOf(
  tx: Queries,
  token: string,
  duel: Duel,
  playedAt: Date,
): Promise<Finish[]> {
  const row = await tx.duel.findUnique({
    where: { token },
    select: { hostId: true, friendId: true, createdAt: true },
  });
  if (!row) return [];
  const seats: [Role, number | null][] = [
    ["host", row.hostId],
    ["friend", row.friendId],
  ];
  return seats.flatMap(([role, playerId]) => {
    if (playerId === null) return [];
    const plays = playsOfDuel(duel, role, playedAt, countFinished(duel) - 1);
    return { playerId, startedAt: row.createdAt, plays };
  });
}
