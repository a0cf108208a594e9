import type { Pairing } from "../../../classes/tournaments/pairing";
import {
  historiesIn,
  isOver,
  isReady,
  type History,
  type MatchResult,
} from "../../../classes/tournaments/results";
import type { Duel } from "../../../duel/duel";
import { MATCH_GAMES } from "../../../duel/limits";
import type { Preset } from "../../../game/presets";
import type { Context } from "../../context";
import { MAX_ID, type Queries } from "../../database/client";
import type { Tournament as TournamentRow } from "../../database/generated/client";
import type { ClassRights, TeacherRights } from "../rights";

/** A tournament. Its times are in ISO form, since it is sent as JSON. */
export type Tournament = {
  id: number;
  preset: Preset;
  /** The latest round, or 0 before the first. */
  round: number;
  open: boolean;
  startedAt: string;
  endsAt: string;
};

/** A member who has entered a tournament, and what they have done in it. */
export type Entrant = History & { id: number; name: string; ready: boolean };

/** A match as its tournament counts it. */
export type Match = MatchResult & { id: number; playedAt: Date };

/** A tournament's entrants, in order of entering, and its matches, in the order paired. */
export type Field = { entrants: Entrant[]; matches: Match[] };

/** A round that is about to begin. */
type NewRound = { tournamentId: number; round: number; createdAt: Date };

/** A pair of members, and the duel that they have been dealt. */
type NewMatch = Pairing & { token: string; state: Duel };

/** A context whose queries may be a transaction's. */
export type InTransaction = Omit<Context, "db"> & { db: Queries };

/** Reads a class's latest tournament, or the one with an id. */
export async function findTournament(
  { db, now }: Pick<InTransaction, "db" | "now">,
  { classId }: ClassRights,
  id?: number,
): Promise<Tournament | null> {
  if (id && id > MAX_ID) return null;
  const row = await db.tournament.findFirst({
    where: { classId, ...(id && { id }) },
    orderBy: { id: "desc" },
  });
  return row && toTournament(row, now());
}

/** Lists a class's tournaments, oldest first. */
export async function listTournaments(
  { db, now }: Context,
  { classId }: ClassRights,
): Promise<Tournament[]> {
  const rows = await db.tournament.findMany({ where: { classId }, orderBy: { id: "asc" } });
  return rows.map((row) => toTournament(row, now()));
}

/**
 * Reads who is in a tournament and what they have played. Points are worked out here, and never
 * stored.
 */
export async function readField(db: Queries, tournament: Tournament): Promise<Field> {
  const matches = await readMatches(db, tournament);
  const rows = await db.entrant.findMany({
    where: { tournamentId: tournament.id },
    select: { readyAfter: true, member: { select: { id: true, name: true } } },
    orderBy: { id: "asc" },
  });
  const historyOf = historiesIn(matches);
  const entrants = rows.map(({ readyAfter, member }) => {
    const history = historyOf(member.id);
    return { ...member, ...history, ready: isReady(readyAfter, history) };
  });
  return { entrants, matches };
}

/**
 * Reads every entrant's points in all of a class's tournaments, by member id and then tournament id.
 * A class may have 400,000 matches, so the database adds them up, by the rules of `pointsIn`.
 */
export async function readAllPoints(
  db: Queries,
  { classId }: TeacherRights,
): Promise<Map<number, Record<number, number>>> {
  const rows = await db.$queryRaw<{ memberId: number; points: Record<number, number> }[]>`
    WITH result AS MATERIALIZED (
      SELECT match."tournamentId", match."hostId", match."friendId",
        jsonb_path_query_array(state, '$.games[*].winner ? (@ != null)') AS winners,
        state ->> 'left' AS "left", state ->> 'calledOff' IS NOT NULL AS "calledOff",
        (state #>> '{match,computer}')::boolean AS computer
      FROM "Tournament" AS tournament
      JOIN "Match" AS match ON match."tournamentId" = tournament.id
      JOIN "Duel" AS duel ON duel.id = match."duelId"
      WHERE tournament."classId" = ${classId}
    ),
    gain AS (
      SELECT "tournamentId", seat.member AS "memberId",
        (winners ->> 0 IS NOT DISTINCT FROM seat.role)::int + (winners ->> 1 IS NOT DISTINCT FROM seat.role)::int
          + CASE WHEN leaver <> seat.role THEN ${MATCH_GAMES}::int - jsonb_array_length(winners) ELSE 0 END AS points
      FROM result,
        LATERAL (
          SELECT CASE
            WHEN "calledOff" THEN "left"
            WHEN "hostId" IS NULL THEN 'host'
            WHEN "friendId" IS NULL AND NOT computer THEN 'friend'
          END AS leaver
        ) AS ending,
        LATERAL (VALUES ('host', "hostId"), ('friend', "friendId")) AS seat(role, member)
      UNION ALL
      SELECT "tournamentId", "memberId", 0
      FROM "Entrant"
      JOIN "Member" AS member ON member.id = "memberId"
      WHERE member."classId" = ${classId}
    )
    SELECT "memberId", json_object_agg("tournamentId", points) AS points
    FROM (SELECT "memberId", "tournamentId", sum(points) AS points FROM gain GROUP BY 1, 2) AS total
    WHERE "memberId" IS NOT NULL
    GROUP BY "memberId"`;
  return new Map(rows.map(({ memberId, points }) => [memberId, points]));
}

/** Stores a round's matches, each with its duel. Lock the class and its members first. */
export async function insertMatches(
  tx: Queries,
  { tournamentId, round, createdAt }: NewRound,
  matches: NewMatch[],
): Promise<void> {
  // This is SQL because Prisma needs two inserts, and for a full class is slow to compile them.
  await tx.$executeRaw`
    WITH given AS (
      SELECT *
      FROM ROWS FROM (
        json_to_recordset(${JSON.stringify(matches)}::json) AS (host int, friend int, token text, state jsonb)
      ) WITH ORDINALITY
    ),
    made AS (
      INSERT INTO "Duel" (token, "hostId", "friendId", state, version, open, "createdAt", "playedAt")
      SELECT token, host."playerId", friend."playerId", state, 1, false, ${createdAt}::timestamp, ${createdAt}::timestamp
      FROM given
      JOIN "Member" AS host ON host.id = given.host
      LEFT JOIN "Member" AS friend ON friend.id = given.friend
      ORDER BY ordinality
      RETURNING id, token
    )
    INSERT INTO "Match" ("tournamentId", round, "duelId", "hostId", "friendId")
    SELECT ${tournamentId}::int, ${round}::int, id, host, friend
    FROM made JOIN given USING (token)
    ORDER BY id`;
}

/** Reads a tournament's matches, each with only as much of its duel as the points need. */
async function readMatches(db: Queries, { id: tournamentId, open }: Tournament): Promise<Match[]> {
  const stored = await db.$queryRaw<Match[]>`
    SELECT match.id, match.round, match."hostId" AS host, match."friendId" AS friend, duel."playedAt",
      (state -> 'match' ->> 'computer')::boolean AS computer,
      jsonb_path_query_array(state, '$.games[*].winner ? (@ != null)') AS winners,
      state ->> 'left' AS "left",
      state ->> 'calledOff' IS NOT NULL AS "calledOff"
    FROM "Match" AS match
    JOIN "Duel" AS duel ON duel.id = match."duelId"
    WHERE match."tournamentId" = ${tournamentId}
    ORDER BY match.id`;
  return open ? stored : stored.map(stopIfUnfinished);
}

/**
 * Treats an unfinished match as called off. A tournament that lapses writes nothing to its duels,
 * so this is applied on reading.
 */
function stopIfUnfinished(match: Match): Match {
  return isOver(match) ? match : { ...match, calledOff: true };
}

/** Turns a row into a tournament. */
function toTournament(
  { id, preset, round, startedAt, endsAt }: TournamentRow,
  now: Date,
): Tournament {
  return {
    id,
    preset: preset as Preset,
    round,
    open: endsAt > now,
    startedAt: startedAt.toISOString(),
    endsAt: endsAt.toISOString(),
  };
}
