import { kindOf, type PlayerKind } from "../../account/kind";
import { dayOf } from "../../calendar";
import { GAMES_A_DAY } from "../../modes/daily-games";
import type { Totals } from "../../progress/days";
import { parsePuzzleKey, type MissedPuzzle } from "../../progress/decisions";
import { MISSES_SHOWN } from "../../progress/progress";
import { shareRight } from "../../progress/summary";
import type { Context } from "../context";
import type { Queries } from "../database/client";
import type { TeacherRights } from "./rights";

/** How a member has got on since they joined: one row of the teacher's table. */
export type MemberReport = {
  id: number;
  name: string;
  kind: PlayerKind;
  /** The percentage of winning moves found, and how many decisions it rests on. */
  share: number | null;
  decisions: number;
  games: number;
  levelsPassed: number;
  today: Totals | null;
  bestSprint: number | null;
  /** In ISO form, since the report is sent as JSON. */
  lastPlayed: string | null;
};

/** A member's summary as it is stored, with their ladder level and today's set. */
type ReportRow = Pick<MemberReport, "id" | "name" | "games" | "levelsPassed" | "bestSprint"> &
  Totals & { decisions: string; lastPlayed: Date | null; guest: boolean; pupilOfId: number | null };

/**
 * Reads every member's row of the teacher's table in one statement. It uses the summaries that are
 * updated as games finish, so no game is replayed.
 */
export async function readReport(
  { db, now }: Context,
  { classId }: TeacherRights,
): Promise<MemberReport[]> {
  // Returns a row for each member, in order of joining. Today's set is among their latest daily
  // games.
  const rows = await db.$queryRaw<ReportRow[]>`
    SELECT member.id, member.name, player.guest, player."pupilOfId",
      coalesce(summary.games, 0) AS games,
      coalesce(summary.decisions, '') AS decisions,
      summary."bestSprint", summary."lastPlayed",
      coalesce(ladder.score, 0) AS "levelsPassed",
      today.won, today.lost
    FROM "Member" AS member
    JOIN "Player" AS player ON player.id = member."playerId"
    LEFT JOIN "MemberSummary" AS summary ON summary."memberId" = member.id
    LEFT JOIN "Standing" AS ladder ON ladder."playerId" = member."playerId" AND ladder.board = 'ladder',
    LATERAL (
      SELECT (count(*) FILTER (WHERE outcome = 'won'))::int AS won,
        (count(*) FILTER (WHERE outcome <> 'won'))::int AS lost
      FROM (
        SELECT day, outcome, "startedAt"
        FROM "Game"
        WHERE "playerId" = member."playerId" AND mode = 'daily'
        ORDER BY id DESC
        LIMIT ${GAMES_A_DAY}
      ) AS latest
      WHERE day = ${dayOf(now())} AND "startedAt" >= member."joinedAt"
    ) AS today
    WHERE member."classId" = ${classId}
    ORDER BY member.id`;
  return rows.map(toReport);
}

/** Reads the puzzles that a class misses most, among each member's latest misses. */
export async function readMostMissed(
  db: Queries,
  { classId }: TeacherRights,
): Promise<MissedPuzzle[]> {
  // Returns the most missed puzzles. Ties sort by key, so their order on the projector is stable.
  const rows = await db.$queryRaw<{ key: string; times: number }[]>`
    SELECT key, count(*)::int AS times
    FROM "Member" AS member
    JOIN "MemberSummary" AS summary ON summary."memberId" = member.id,
      unnest(summary.misses) AS key
    WHERE member."classId" = ${classId}
    GROUP BY key
    ORDER BY times DESC, key
    LIMIT ${MISSES_SHOWN}`;
  return rows.map(({ key, times }) => ({ ...parsePuzzleKey(key), times }));
}

/** Works a member's figures out from their row. */
function toReport(row: ReportRow): MemberReport {
  const { id, name, games, levelsPassed, bestSprint, decisions, won, lost, lastPlayed } = row;
  return {
    id,
    name,
    kind: kindOf(row),
    games,
    levelsPassed,
    bestSprint,
    share: shareRight(decisions),
    decisions: decisions.length,
    today: won + lost > 0 ? { won, lost } : null,
    lastPlayed: lastPlayed?.toISOString() ?? null,
  };
}
