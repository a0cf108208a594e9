import { chooserOf, seenBy, type Role } from "../../duel/duel";
import { MARK } from "../../game/rules";
import { itemAt } from "../../lists";
import { decisionsIn, type Decision, type Puzzle } from "../../progress/decisions";
import type { RecentPlay } from "../../progress/progress";
import { MODES } from "../../ranking/modes";
import { markRun } from "../../sprint/run";
import type { Queries } from "../database/client";
import { Prisma, type Game as GameRow, type Sprint } from "../database/generated/client";
import { parseDuelState } from "../duels/state";
import { toGame } from "../games/rows";

/** A player, and the moment from which their play counts. */
export type Scope = { playerId: number; since: Date };

/** A duel's row, with the seat that one player holds in it. */
type SeatedDuel = { id: bigint; state: unknown; role: Role; playedAt: Date };

/** A finished game: when it ended, whether it was won, and the player's decisions in it. */
type JudgedGame = { at: Date; won: boolean; decisions: Decision[] };

const GAMES_READ: number = 100;
const OTHERS_READ: number = 20;
const DECISIONS_KEPT: number = 300;

/** Returns a player's latest finished games, newest first. */
const LATEST_GAMES: Prisma.Sql = Prisma.sql`
  SELECT *
  FROM "Game"
  WHERE "playerId" = scope."playerId" AND "finishedAt" >= since AND "startedAt" >= since
  ORDER BY "finishedAt" DESC, id DESC
  LIMIT ${GAMES_READ}`;

/** Returns a player's latest duels that were accepted, each with their seat. */
const LATEST_DUELS: Prisma.Sql = Prisma.sql`
  SELECT id, state, "playedAt", CASE "hostId" WHEN scope."playerId" THEN 'host' ELSE 'friend' END AS role
  FROM "Duel"
  WHERE ("hostId" = scope."playerId" OR "friendId" = scope."playerId") AND version > 0 AND "createdAt" >= since
  ORDER BY id DESC
  LIMIT ${OTHERS_READ}`;

/** Returns a player's latest sprints, newest first. */
const LATEST_SPRINTS: Prisma.Sql = Prisma.sql`
  SELECT *
  FROM "Sprint"
  WHERE "playerId" = scope."playerId" AND "startedAt" >= since
  ORDER BY "startedAt" DESC
  LIMIT ${OTHERS_READ}`;

/** Reads the latest play of any number of players, in three statements. */
export async function readRecentPlay(db: Queries, scopes: Scope[]): Promise<RecentPlay[]> {
  const [games, duels, sprints] = await Promise.all([
    readEach<GameRow>(db, scopes, LATEST_GAMES),
    readEach<SeatedDuel>(db, scopes, LATEST_DUELS),
    readEach<Sprint>(db, scopes, LATEST_SPRINTS),
  ]);
  return scopes.map((_, n) =>
    examine(itemAt(games, n).reverse(), itemAt(duels, n), itemAt(sprints, n).reverse()),
  );
}

/** Runs a query for each player in one statement. The query may name `scope."playerId"` and `since`. */
export async function readEach<Row>(
  db: Queries,
  scopes: Scope[],
  query: Prisma.Sql,
): Promise<Row[][]> {
  const numbered = JSON.stringify(scopes.map(({ playerId, since }, n) => ({ n, playerId, since })));
  const rows = await db.$queryRaw<(Row & { n: number })[]>`
    SELECT n, found.*
    FROM json_to_recordset(${numbered}::json) AS scope(n int, "playerId" int, since timestamp),
      LATERAL (${query}) AS found`;
  const each = scopes.map((): Row[] => []);
  for (const row of rows) itemAt(each, row.n).push(row);
  return each;
}

/** Finds one player's decisions and misses, given their games and sprints oldest first. */
function examine(games: GameRow[], duels: SeatedDuel[], sprints: Sprint[]): RecentPlay {
  const duelGames = duels.flatMap(judgeDuel);
  const played = [...games.map(judgeGame), ...duelGames];
  played.sort((a, b) => a.at.getTime() - b.at.getTime());
  const decisions = played.flatMap((game) => game.decisions).slice(-DECISIONS_KEPT);
  const won = duelGames.filter((game) => game.won).length;
  const last = Math.max(Number(played.at(-1)?.at ?? 0), Number(sprints.at(-1)?.startedAt ?? 0));
  return {
    decisions,
    misses: [...sprints.flatMap(missesIn), ...decisions.filter(({ right }) => !right)],
    duels: { won, lost: duelGames.length - won },
    lastPlayed: last ? new Date(last) : null,
  };
}

/** Judges a finished ranked game. */
function judgeGame(row: GameRow): JudgedGame {
  const decisions = decisionsIn(toGame(row), MODES[row.mode].playerChoosesFirst);
  return { at: row.finishedAt ?? row.startedAt, won: row.outcome === "won", decisions };
}

/** Judges a duel's finished games from one seat. They all stand at the time of its last move. */
function judgeDuel({ id, state, role, playedAt }: SeatedDuel): JudgedGame[] {
  const games = parseDuelState(id, state)?.games ?? [];
  return games
    .filter(({ winner }) => winner)
    .map((game, index) => ({
      at: playedAt,
      won: game.winner === role,
      decisions: decisionsIn(seenBy(role, game).game, chooserOf(index + 1) === role),
    }));
}

/** Lists the numbers that a run missed. */
function missesIn({ numbers, answers }: Sprint): Puzzle[] {
  const { missed } = markRun(numbers, answers ?? "");
  return missed.map((number) => ({ rules: MARK, position: [number] }));
}
