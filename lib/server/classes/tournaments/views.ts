import { isOver, leaverOf, pointsIn } from "../../../classes/tournaments/results";
import { type Duel, type Role } from "../../../duel/duel";
import { AWAY_MS } from "../../../duel/limits";
import type { Context } from "../../context";
import { MAX_ID, type Queries } from "../../database/client";
import { parseDuelState } from "../../duels/state";
import { withRanks } from "../leaderboards";
import type { TeacherRights } from "../rights";
import { readField, type Entrant, type Match, type Tournament } from "./store";

// What pages show of a tournament. It is plain JSON, so that news can carry it.

/** An entrant's rank and points. `id` is their member id. */
export type Placing = { id: number; rank: number; name: string; score: number };

/** One side of a match. It has no name if it is the computer, or has left the class. */
export type MatchSide = { name: string | null; points: number; left: boolean };

/** A match as a teacher sees it. `games` counts the finished ones, and `stalled` is a minute with no move. */
export type MatchLine = Record<Role, MatchSide> &
  Pick<Match, "id" | "round" | "computer"> & { games: number; over: boolean; stalled: boolean };

/** A tournament as a teacher sees it, with the names of those who will be in the next round. */
export type TournamentReport = Tournament & {
  ready: string[];
  matches: MatchLine[];
  placings: Placing[];
};

/** A match's duel, and its players' names in the class. */
export type NamedMatch = {
  tournamentId: number;
  round: number;
  duel: Duel;
  names: Record<Role, string | null>;
};

/** Reads a tournament for a teacher, with the matches of one round: by default, the latest. */
export async function readTournamentReport(
  { db, now }: Context,
  _teacher: TeacherRights,
  tournament: Tournament,
  round: number = tournament.round,
): Promise<TournamentReport> {
  const { entrants, matches } = await readField(db, tournament);
  const names = new Map<number | null, string>(entrants.map(({ id, name }) => [id, name]));
  const shown = matches.filter((match) => match.round === round);
  return {
    ...tournament,
    ready: entrants.filter(({ ready }) => ready).map(({ name }) => name),
    matches: shown.map((match) => lineOf(match, names, now())),
    placings: placingsOf(entrants),
  };
}

/** Reads one of a class's matches, for its review. */
export async function findMatch(
  db: Queries,
  { classId }: TeacherRights,
  id: number,
): Promise<NamedMatch | null> {
  if (id > MAX_ID) return null;
  const named = { select: { name: true } };
  const row = await db.match.findFirst({
    where: { id, tournament: { classId } },
    include: { duel: true, host: named, friend: named },
  });
  const duel = row && parseDuelState(row.duel.id, row.duel.state);
  if (!row || !duel) return null;
  const names = { host: row.host?.name ?? null, friend: row.friend?.name ?? null };
  return { tournamentId: row.tournamentId, round: row.round, duel, names };
}

/** Ranks the entrants by their points. */
export function placingsOf(entrants: Entrant[]): Placing[] {
  return withRanks(entrants.map(({ id, name, points }) => ({ id, name, score: points })));
}

/** Describes a match by its players' names and points. */
function lineOf(match: Match, names: Map<number | null, string>, now: Date): MatchLine {
  /** Describes one side. */
  function sideOf(role: Role): MatchSide {
    const name = names.get(match[role]) ?? null;
    return { name, points: pointsIn(match, role), left: leaverOf(match) === role };
  }

  const { id, round, computer, winners } = match;
  const sides = { host: sideOf("host"), friend: sideOf("friend") };
  const over = isOver(match);
  const stalled = !over && now.getTime() - match.playedAt.getTime() >= AWAY_MS;
  return { id, round, computer, ...sides, games: winners.length, over, stalled };
}
