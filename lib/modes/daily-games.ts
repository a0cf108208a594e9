import type { Day } from "../calendar";
import type { Result } from "./ranked-game";

// The daily set's facts that the board needs. They are kept apart from daily.ts so that the board's
// bundle doesn't include the code that deals a set.

/** How many games a day's set has. */
export const GAMES_A_DAY: number = 5;

const FIRST_DAY_OF_TILES: Day = "2026-12-31";

/** Says whether a day's games are tiles, of grades 1 to 5. Earlier days have fixed rules. */
export function isDayOfTiles(day: Day): boolean {
  return day >= FIRST_DAY_OF_TILES;
}

/** Gives the day of the set that a daily game belongs to. */
export function dayOfSet({ day }: Result): Day {
  if (day === null) throw new TypeError("A daily game must have a day.");
  return day;
}

/** Lists the games of a game's set, up to and including that game. */
export function setUpTo(game: Result, earlier: readonly Result[]): Result[] {
  const sameDay = earlier.filter(({ day }) => day === game.day);
  return [...sameDay, game];
}

/** Counts the games of a day's set that are not yet over, given those that were started. */
export function gamesLeft(started: readonly Pick<Result, "outcome">[]): number {
  return GAMES_A_DAY - started.filter(({ outcome }) => outcome).length;
}

/** Says whether a game is the last of a daily set, and over. */
export function endsSet({ mode, stage, outcome }: Result): boolean {
  return mode === "daily" && stage === GAMES_A_DAY && outcome !== null;
}
