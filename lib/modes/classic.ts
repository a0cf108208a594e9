import { coinToss } from "../game/opponents";
import { between, type Random } from "../game/random";
import { MARK } from "../game/rules";
import { refuse } from "../refusal";
import { MAX_UNFINISHED } from "./limits";
import type { ModeDefinition, Plan, Situation } from "./mode";
import type { Result, Setup } from "./ranked-game";

/** How many games in a row the classic score looks at. */
export const STRETCH: number = 50;

/** MARK against random moves, scored by the most wins in {@link STRETCH} games in a row. */
export const CLASSIC: ModeDefinition<"classic"> = {
  plansFrom: "unfinished",
  plan: planClassic,
  opponent: coinToss,
  playerChoosesFirst: false,
  leaderboards: { classic: () => "classic" },
  score: bestStretch,
  reach: STRETCH - 1,
};

/**
 * Reopens a game that has no move yet, if there is one, so that a player can't skip a bad start by
 * asking for another. Otherwise deals a new game.
 */
function planClassic({ games, random }: Situation): Plan {
  const untouched = games.find(({ moves }) => moves.length === 0);
  if (untouched) return untouched;
  if (games.length >= MAX_UNFINISHED) return refuse("too-many-unfinished");
  return classicSetup(random);
}

/** Draws a classic game: a start from 1 to 100, with the player to move. */
export function classicSetup(random: Random): Setup {
  const start = [between(1, 100, random)];
  return { mode: "classic", stage: 0, day: null, rules: MARK, start, first: "player" };
}

/** Gives the most wins in any {@link STRETCH} games in a row. */
export function bestStretch(results: readonly Result[]): number {
  let wins = 0;
  let best = 0;
  results.forEach((result, index) => {
    if (result.outcome === "won") wins++;
    if (results[index - STRETCH]?.outcome === "won") wins--;
    best = Math.max(best, wins);
  });
  return best;
}

/** Gives the finished games among the last {@link STRETCH} that were started. */
export function latestStretch(results: readonly Result[]): Result[] {
  return results.slice(-STRETCH).filter(({ outcome }) => outcome !== null);
}
