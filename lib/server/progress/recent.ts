import { chooserOf, seenBy, type Duel, type Role } from "../../duel/duel";
import { MARK } from "../../game/rules";
import type { Totals } from "../../progress/days";
import { decisionsIn, type Decision, type Puzzle } from "../../progress/decisions";
import { MODES } from "../../ranking/modes";
import { markRun } from "../../sprint/run";
import type { Queries } from "../database/client";
import { Prisma, type Game as GameRow, type Sprint } from "../database/generated/client";
import { latestDuelIds } from "../duels/lists";
import { toGame } from "../games/rows";

/** A player, and the moment from which their play counts. */
export type Scope = { playerId: number; since: Date };

/** What a player's latest games, duels and sprints show. */
export type RecentPlay = {
  decisions: Decision[];
  misses: Puzzle[];
  duels: Totals;
  lastPlayed: Date | null;
};

/** A duel from one player's seat. */
type SeatedDuel = { state: Duel; role: Role; playedAt: Date };

const GAMES_READ: number = 100;
const OTHERS_READ: number = 20;
const DECISIONS_KEPT: number = 300;

/** Reads the latest play of any number of players, in three statements. */
export async function readRecentPlay(db: Queries, scopes: Scope[]): Promise<RecentPlay[]> {
  const duelIds = latestDuelIds(
    Prisma.sql`scope."playerId"`,
    [Prisma.sql`open`, Prisma.sql`NOT open`],
    OTHERS_READ,
  );
  const [games, duels, sprints] = await Promise.all([
    readEach<GameRow>(
      db,
      scopes,
      Prisma.sql`
      SELECT * FROM "Game" WHERE "playerId" = scope."playerId" AND "finishedAt" >= since AND "startedAt" >= since
      ORDER BY "finishedAt" DESC, id DESC LIMIT ${GAMES_READ}`,
    ),
    readEach<SeatedDuel>(
      db,
      scopes,
      Prisma.sql`
      SELECT state, "playedAt", CASE "hostId" WHEN scope."playerId" THEN 'host' ELSE 'friend' END AS role
      FROM (${duelIds}) latest JOIN "Duel" USING (id) WHERE version > 0 AND "createdAt" >= since`,
    ),
    readEach<Sprint>(
      db,
      scopes,
      Prisma.sql`
      SELECT * FROM "Sprint" WHERE "playerId" = scope."playerId" AND "startedAt" >= since
      ORDER BY "startedAt" DESC LIMIT ${OTHERS_READ}`,
    ),
  ]);
  return scopes.map((_, n) => examine(games[n]!.reverse(), duels[n]!, sprints[n]!.reverse()));
}

/** Runs a query for each player in one statement. The query may name `scope."playerId"` and `since`. */
export async function readEach<Row>(
  db: Queries,
  scopes: Scope[],
  query: Prisma.Sql,
): Promise<Row[][]> {
  const numbered = JSON.stringify(scopes.map(({ playerId, since }, n) => ({ n, playerId, since })));
  const rows = await db.$queryRaw<(Row & { n: number })[]>`
    SELECT n, found.* FROM json_to_recordset(${numbered}::json) AS scope(n int, "playerId" int, since timestamp),
      LATERAL (${query}) found`;
  const each = scopes.map((): Row[] => []);
  for (const row of rows) each[row.n]!.push(row);
  return each;
}

/** Lists the numbers that a run missed. */
function missesIn({ numbers, answers }: Pick<Sprint, "numbers" | "answers">): Puzzle[] {
  return markRun(numbers, answers ?? "").missed.map((number) => ({
    rules: MARK,
    position: [number],
  }));
}

/** Finds one player's decisions, oldest first. A duel's games stand at the time of its last move. */
function examine(games: GameRow[], duels: SeatedDuel[], sprints: Sprint[]): RecentPlay {
  const duelGames = duels.flatMap(finishedIn);
  const played = [
    ...games.map((row) => ({
      at: row.finishedAt!,
      decisions: decisionsIn(toGame(row), MODES[row.mode].playerChoosesFirst),
    })),
    ...duelGames,
  ].sort((a, b) => a.at.getTime() - b.at.getTime());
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

/** Lists a duel's finished games, with one seat's decisions in each. */
function finishedIn({
  state,
  role,
  playedAt,
}: SeatedDuel): { at: Date; decisions: Decision[]; won: boolean }[] {
  return state.games
    .filter(({ winner }) => winner)
    .map((game, index) => ({
      at: playedAt,
      decisions: decisionsIn(seenBy(role, game).game, chooserOf(index + 1) === role),
      won: game.winner === role,
    }));
}
