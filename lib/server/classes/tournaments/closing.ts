import { isOver, leaverOf } from "../../../classes/tournaments/results";
import { isTurnOf, leave, ROLES, type Duel } from "../../../duel/duel";
import { AWAY_MS } from "../../../duel/limits";
import { closeMatch } from "../../../duel/match";
import type { Queries } from "../../database/client";
import { parseDuelState } from "../../duels/state";
import { readField, type Entrant, type InTransaction, type Match, type Tournament } from "./store";

// A silent board may be a pupil who is thinking or one who has left the room. Only the teacher can
// tell, so no timer forfeits a match: the teacher says who has gone when they end the round.

/** A player in a match with no move for a minute or more, and whether it is their turn. */
export type StalledPlayer = { id: number; name: string; isAwaited: boolean };

/**
 * The question before ending a round early: how many matches are unfinished, and the players of
 * each stalled match.
 */
export type RoundQuestion = { unfinished: number; stalled: StalledPlayer[][] };

/**
 * The teacher's answer to a {@link RoundQuestion}: whether they confirmed, how many stalled matches
 * they were shown, and the ids of the members they marked as gone.
 */
export type Answer = { sure: boolean; stalledShown?: number; gone?: number[] };

/** A match's duel, as it is stored. */
type DuelRow = { matchId: number; id: bigint; state: unknown; playedAt: Date };

/** A match, and its duel. */
type Table = { match: Match; duelId: bigint; duel: Duel; playedAt: Date };

/**
 * Ends the latest round's matches. If any is in play, it returns a question until the teacher has
 * confirmed, and asks again if more matches have stalled since.
 */
export async function closeRound(
  { db, now }: InTransaction,
  tournament: Tournament,
  { sure, stalledShown = 0, gone = [] }: Answer,
): Promise<RoundQuestion | null> {
  if (tournament.round === 0) return null;
  const rows = await lockDuels(db, tournament);
  const { entrants, matches } = await readField(db, tournament);
  const tables = rows.flatMap((row) => tableOf(row, matches) ?? []);
  const inPlay = tables.filter(({ match }) => !isOver(match));
  const question = questionAbout(inPlay, entrants, now());
  const isAnswered = sure && question.stalled.length <= stalledShown;
  if (inPlay.length > 0 && !isAnswered) return question;
  await storeLastStates(db, tables, gone);
  const absent = gone.filter((id) =>
    inPlay.some(({ match }) => [match.host, match.friend].includes(id)),
  );
  await sitOut(db, tournament, absent);
  return null;
}

/** Reads and locks the latest round's duels, so that no move is made while the round is closed. */
function lockDuels(db: Queries, { id, round }: Tournament): Promise<DuelRow[]> {
  return db.$queryRaw`
    SELECT match.id AS "matchId", duel.id, duel.state, duel."playedAt"
    FROM "Match" AS match
    JOIN "Duel" AS duel ON duel.id = match."duelId"
    WHERE match."tournamentId" = ${id} AND match.round = ${round}
    ORDER BY duel.id
    FOR UPDATE OF duel`;
}

/** Pairs a duel's row with its match. Null if the duel's stored state is damaged. */
function tableOf({ matchId, id, state, playedAt }: DuelRow, matches: Match[]): Table | null {
  const match = matches.find((each) => each.id === matchId);
  const duel = parseDuelState(id, state);
  return match && duel ? { match, duelId: id, duel, playedAt } : null;
}

/** Describes the matches that are still in play. */
function questionAbout(inPlay: Table[], entrants: Entrant[], now: Date): RoundQuestion {
  const stalled = inPlay.filter(({ playedAt }) => now.getTime() - playedAt.getTime() >= AWAY_MS);
  return { unfinished: inPlay.length, stalled: stalled.map((table) => playersAt(table, entrants)) };
}

/** Lists a match's players, without the computer. */
function playersAt({ match, duel }: Table, entrants: Entrant[]): StalledPlayer[] {
  return ROLES.flatMap((role) => {
    const entrant = entrants.find(({ id }) => id === match[role]);
    return entrant ? { id: entrant.id, name: entrant.name, isAwaited: isTurnOf(duel, role) } : [];
  });
}

/** Ends each duel that has not ended, in one statement. */
async function storeLastStates(db: Queries, tables: Table[], gone: number[]): Promise<void> {
  const closed = tables.flatMap((table) => {
    const state = lastStateOf(table, gone);
    return state === table.duel ? [] : { id: String(table.duelId), state };
  });
  // The version rises by two because `toOwnDuel` may already have shown a board `version + 1`, for
  // a removed opponent, without storing it.
  await db.$executeRaw`
    UPDATE "Duel" AS duel
    SET state = closed.state, version = version + 2
    FROM json_to_recordset(${JSON.stringify(closed)}::json) AS closed(id bigint, state jsonb)
    WHERE duel.id = closed.id`;
}

/** Returns a match's final duel state. A duel that has already ended is returned unchanged. */
function lastStateOf({ match, duel }: Table, gone: (number | null)[]): Duel {
  const leaver = leaverOf(match);
  if (leaver) return leave(duel, leaver);
  const goneRoles = ROLES.filter((role) => gone.includes(match[role]));
  return closeMatch(duel, goneRoles);
}

/** Leaves members out of the rounds to come, until they press "Ready". */
async function sitOut(db: Queries, tournament: Tournament, memberIds: number[]): Promise<void> {
  if (memberIds.length === 0) return;
  await db.entrant.updateMany({
    where: { tournamentId: tournament.id, memberId: { in: memberIds } },
    data: { readyAfter: null },
  });
}
