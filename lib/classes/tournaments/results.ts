import { otherRole, ROLES, type Role } from "../../duel/duel";
import { MATCH_GAMES } from "../../duel/limits";

/**
 * The facts about a match that its points are worked out from. `host` and `friend` each hold a
 * member's id, or null for the computer or a member who is no longer in the class.
 */
export type MatchResult = Record<Role, number | null> & {
  round: number;
  computer: boolean;
  /** Who won each finished game. */
  winners: Role[];
  left: Role | null;
  calledOff: boolean;
};

/** What a member has done in a tournament so far. */
export type History = {
  points: number;
  /** The ids of those they have been paired with. */
  met: number[];
  timesWithComputer: number;
  /** The latest round whose match they left, or 0. */
  leftRound: number;
};

/** A member who is to be paired. */
export type Contender = Pick<History, "points" | "met" | "timesWithComputer"> & { id: number };

/**
 * Says who has left a match. Someone who is taken out of the class has left any that was
 * unfinished.
 */
export function leaverOf(match: MatchResult): Role | null {
  const isSettled = match.calledOff || match.winners.length === MATCH_GAMES;
  if (isSettled) return match.left;
  if (match.host === null) return "host";
  return match.friend === null && !match.computer ? "friend" : null;
}

/** Says whether nothing more can happen in a match. */
export function isOver(match: MatchResult): boolean {
  return match.calledOff || match.winners.length === MATCH_GAMES || leaverOf(match) !== null;
}

/** Counts a side's points: one for each game won and, if the other side left, for each not played. */
export function pointsIn(match: MatchResult, role: Role): number {
  const won = match.winners.filter((winner) => winner === role).length;
  const unplayed = MATCH_GAMES - match.winners.length;
  return leaverOf(match) === otherRole(role) ? won + unplayed : won;
}

/** Goes through a tournament's matches, and gives the function that looks a member's history up. */
export function historiesIn(matches: readonly MatchResult[]): (memberId: number) => History {
  const histories = new Map<number, History>();

  /** Gives a member's history, which starts empty. */
  function historyOf(memberId: number): History {
    const history = histories.get(memberId) ?? {
      points: 0,
      met: [],
      timesWithComputer: 0,
      leftRound: 0,
    };
    histories.set(memberId, history);
    return history;
  }

  for (const match of matches) {
    for (const role of ROLES) {
      const memberId = match[role];
      if (memberId !== null) addMatch(historyOf(memberId), match, role);
    }
  }
  return historyOf;
}

/**
 * Says whether an entrant is to be paired: they have pressed "Ready", and have left no match since.
 */
export function isReady(readyAfter: number | null, { leftRound }: History): boolean {
  return readyAfter !== null && leftRound <= readyAfter;
}

/** Adds one match to the history of whoever played one side of it. */
function addMatch(history: History, match: MatchResult, role: Role): void {
  const opponent = match[otherRole(role)];
  history.points += pointsIn(match, role);
  if (opponent !== null) history.met.push(opponent);
  if (match.computer) history.timesWithComputer++;
  if (match.left === role) history.leftRound = Math.max(history.leftRound, match.round);
}
