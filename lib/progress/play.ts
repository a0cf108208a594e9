import { chooserOf, seenBy, type Duel, type Role } from "../duel/duel";
import { MARK } from "../game/rules";
import { MODES } from "../modes/modes";
import type { Mode, RankedGame } from "../modes/ranked-game";
import { markRun, MISSES_NOTED, type Ruling } from "../sprint/run";
import { decisionsIn, missesIn, type Decision, type Puzzle } from "./decisions";

/** One finished game or sprint, as it counts in a player's progress. */
export type Play = {
  at: Date;
  kind: Mode | "duel" | "sprint";
  won: boolean;
  decisions: Decision[];
  misses: Puzzle[];
  /** A sprint's score, if the run counts on a leaderboard or in a contest with lives. */
  score: number | null;
};

/** A sprint whose answers are in. */
export type AnsweredRun = {
  numbers: number[];
  answers: string;
  ruling: Ruling;
  startedAt: Date;
  noLives: boolean;
};

/** Judges a finished ranked game. */
export function playOfGame(game: RankedGame, finishedAt: Date): Play {
  const decisions = decisionsIn(game, MODES[game.mode].playerChoosesFirst);
  return playOf(game.mode, game.outcome === "won", decisions, finishedAt);
}

/** Judges a duel's finished games from one seat. A duel keeps only the time of its last move. */
export function playsOfDuel(duel: Duel, role: Role, playedAt: Date, fromIndex: number = 0): Play[] {
  const plays: Play[] = [];
  for (const [index, game] of duel.games.entries()) {
    if (index < fromIndex || !game.winner) continue;
    const decisions = decisionsIn(seenBy(role, game).game, chooserOf(index + 1) === role);
    plays.push(playOf("duel", game.winner === role, decisions, playedAt));
  }
  return plays;
}

/** Scores a finished sprint, and lists its first few misses, for the player's progress. */
export function playOfRun({ numbers, answers, ruling, startedAt, noLives }: AnsweredRun): Play {
  const { score, missed } = markRun(numbers, answers, noLives);
  const counts = !noLives && (ruling === "ranked" || ruling === "contest");
  return {
    at: startedAt,
    kind: "sprint",
    won: false,
    decisions: [],
    misses: missed.slice(0, MISSES_NOTED).map((number) => ({ rules: MARK, position: [number] })),
    score: counts ? score : null,
  };
}

/** Sorts plays of any kind, oldest first. */
export function inOrder(plays: readonly Play[]): Play[] {
  return plays.toSorted((a, b) => a.at.getTime() - b.at.getTime());
}

/** Builds a finished game's {@link Play} from its decisions. */
function playOf(kind: Play["kind"], won: boolean, decisions: Decision[], at: Date): Play {
  return { at, kind, won, decisions, misses: missesIn(decisions), score: null };
}
