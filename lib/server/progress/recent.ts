import { playOfGame, playOfRun, playsOfDuel, type Play } from "../../progress/play";
import type { Queries } from "../database/client";
import { readDuels, roleIn, seatedIn } from "../duels/store";
import { toGame } from "../ranked/rows";

const GAMES_READ: number = 100;
const OTHERS_READ: number = 20;

/** Reads and judges a player's latest games, duels and sprints, among those started since a moment. */
export async function readRecentPlay(db: Queries, playerId: number, since: Date): Promise<Play[]> {
  const kinds = await Promise.all([
    readGames(db, playerId, since),
    readDuelGames(db, playerId, since),
    readRuns(db, playerId, since),
  ]);
  return kinds.flat();
}

/** Judges the latest finished ranked games, oldest first. */
async function readGames(db: Queries, playerId: number, since: Date): Promise<Play[]> {
  const rows = await db.game.findMany({
    where: { playerId, startedAt: { gte: since }, finishedAt: { gte: since } },
    orderBy: [{ finishedAt: "desc" }, { id: "desc" }],
    take: GAMES_READ,
  });
  return rows
    .reverse()
    .flatMap((row) => (row.finishedAt ? playOfGame(toGame(row), row.finishedAt) : []));
}

/** Judges the finished games of the latest duels. */
async function readDuelGames(db: Queries, playerId: number, since: Date): Promise<Play[]> {
  const rows = await readDuels(db, {
    where: { ...seatedIn(playerId), version: { gt: 0 }, createdAt: { gte: since } },
    // Ordering by id alone would let the database walk back through every duel on the site.
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: OTHERS_READ,
  });
  return rows
    .reverse()
    .flatMap((row) => playsOfDuel(row.state, roleIn(row, playerId), row.playedAt));
}

/** Marks the latest sprints whose answers are in, oldest first. */
async function readRuns(db: Queries, playerId: number, since: Date): Promise<Play[]> {
  const rows = await db.sprint.findMany({
    where: { playerId, startedAt: { gte: since } },
    orderBy: { startedAt: "desc" },
    take: OTHERS_READ,
  });
  return rows
    .reverse()
    .flatMap(({ answers, ruling, ...run }) =>
      answers !== null && ruling ? playOfRun({ ...run, answers, ruling }) : [],
    );
}
