import { mondayOf, type Day } from "../calendar";
import { MODES } from "../modes/modes";
import { type Mode, type Result } from "../modes/ranked-game";

/** The leaderboards of one mode, by the names that links use. */
export type LeaderboardOf<M extends Mode> = keyof (typeof MODES)[M]["leaderboards"];

/** Any leaderboard's name. */
export type Leaderboard = { [M in Mode]: LeaderboardOf<M> }[Mode] | "sprint";

/** For each leaderboard, the function that gives its stored key on a given day. */
const KEYS: Record<Leaderboard, (day: Day) => string> = Object.assign(
  {},
  ...Object.values(MODES).map(({ leaderboards }) => leaderboards),
  { sprint: (day: Day) => `sprint:${mondayOf(day)}` },
);

/** The leaderboards, in the order shown. */
export const LEADERBOARDS = Object.keys(KEYS) as Leaderboard[];

/** Gives the key under which a leaderboard is stored on a given day. */
export function leaderboardKey(name: Leaderboard, day: Day): string {
  return KEYS[name](day);
}

/** Lists the keys of the leaderboards that a game counts on, its main one first. */
export function leaderboardsOf({ mode, day }: Result): string[] {
  return Object.values(MODES[mode].leaderboards).map((keyOn) => keyOn(day ?? ""));
}
