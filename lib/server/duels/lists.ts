import { MAX_OPEN_DUELS } from "../../duel/limits";
import type { Queries } from "../database/client";
import { Prisma } from "../database/generated/client";
import { pageOf, ROWS_TO_READ, type Page } from "../paging";
import {
  lapsedBefore,
  notLapsed,
  readDuels,
  readUncheckedDuels,
  seatedIn,
  toOwnDuel,
  withoutDamaged,
  type OwnDuel,
} from "./store";

// A rematch reopens a duel whatever the limit, so a player can have more than the limit open.
const MOST_LISTED: number = 5 * MAX_OPEN_DUELS;

/** Lists a player's invitations, games in play and recent requests for a rematch, newest first. */
export async function openDuels(db: Queries, playerId: number, now: Date): Promise<OwnDuel[]> {
  const rows = await readDuels(db, {
    where: { open: true, AND: [seatedIn(playerId), notLapsed(now)], NOT: abandoned(now) },
    orderBy: { id: "desc" },
    take: MOST_LISTED,
    viewerId: playerId,
  });
  return rows.map((row) => toOwnDuel(row, playerId, now));
}

/** Lists a player's closed or abandoned duels, newest first, going on from the duel `before`. */
export async function finishedDuels(
  db: Queries,
  playerId: number,
  now: Date,
  before: number = Number.MAX_SAFE_INTEGER,
): Promise<Page<OwnDuel>> {
  // A player may have thousands of closed duels. Asking for each seat apart reads only the newest
  // entries of that seat's index.
  const kinds: Prisma.DuelWhereInput[] = [
    { open: false, hostId: playerId },
    { open: false, friendId: playerId },
    { open: true, AND: [seatedIn(playerId), abandoned(now)] },
  ];
  const lists = await Promise.all(
    kinds.map((kind) =>
      readUncheckedDuels(db, {
        where: { ...kind, id: { lt: before } },
        orderBy: { id: "desc" },
        take: ROWS_TO_READ,
        viewerId: playerId,
      }),
    ),
  );
  const newestFirst = lists.flat().sort((a, b) => Number(b.id - a.id));
  const { items: rows, older } = pageOf(newestFirst, (row) => row);
  const items = withoutDamaged(rows).map((row) => toOwnDuel(row, playerId, now));
  return { items, older };
}

/** Matches an accepted duel that has lost a player, or whose rematch has long gone unanswered. */
function abandoned(now: Date): Prisma.DuelWhereInput {
  const unansweredRematch = {
    state: { path: ["rematch"], not: Prisma.JsonNull },
    playedAt: { lte: lapsedBefore(now) },
  };
  return { version: { gt: 0 }, OR: [{ hostId: null }, { friendId: null }, unansweredRematch] };
}
