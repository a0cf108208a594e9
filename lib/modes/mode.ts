import type { Day } from "../calendar";
import type { Opponent } from "../game/opponents";
import type { Random } from "../game/random";
import type { Dealing } from "../game/starts";
import type { Refusal } from "../refusal";
import type { RankedGame, Result, Setup } from "./ranked-game";

/** What a teacher asks for: so many wins in a row, in games dealt in one way. */
export type TaskTerms = Dealing & { wins: number };

/**
 * What a mode's `plan` is given: the games that `plansFrom` selects, today's date, and the day or
 * the task that the player's page showed.
 */
export type Situation = {
  games: RankedGame[];
  today: Day;
  shownDay?: Day;
  task?: TaskTerms & { id: number; open: boolean };
  random: Random;
};

/** What "Play" should do: reopen a game, create one, or refuse. */
export type Plan = RankedGame | Setup | Refusal;

/** Everything that sets one ranked mode apart. */
export type ModeDefinition<Name extends string = string> = {
  /** The games that `plan` needs: the unfinished ones, or so many of the latest. */
  plansFrom: "unfinished" | number;
  plan: (situation: Situation) => Plan;
  opponent: Opponent;
  playerChoosesFirst: boolean;
  /** Set if each game is played for a class's task. Its `stage` is then the task's id. */
  isForTask?: boolean;
  /**
   * The mode's leaderboards, if any, with the main one first. Each maps a day to the key under
   * which that day's results are stored.
   */
  leaderboards: Record<Name, (day: Day) => string>;
  /** Scores one leaderboard's games, given in the order started. */
  score: (results: readonly Result[]) => number;
  /** How many games before and after a new result scoring must read. */
  reach: number;
};
