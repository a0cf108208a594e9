import { perfectPlay } from "../game/opponents";
import type { Random } from "../game/random";
import { MARK, markT, misere } from "../game/rules";
import { drawGame, type Dealing } from "../game/starts";
import { GRADES } from "../game/tiles/grades";
import { refuse } from "../refusal";
import type { ModeDefinition, Plan, Situation } from "./mode";
import type { Result, Setup } from "./ranked-game";
import { RUN_TO_PASS, runOn } from "./runs";

/** How far a player has climbed: levels passed, and wins in a row on the next. */
export type Climb = { passed: number; run: number };

/** The levels, from the first up. */
export const LEVELS: readonly Dealing[] = [
  { rules: MARK, heaps: 1, low: 3, high: 12 },
  { rules: MARK, heaps: 1, low: 13, high: 32 },
  { rules: MARK, heaps: 1, low: 33, high: 100 },
  { rules: MARK, heaps: 1, low: 101, high: 1000 },
  { rules: misere(MARK), heaps: 1, low: 3, high: 32 },
  { rules: misere(MARK), heaps: 1, low: 33, high: 200 },
  { rules: markT(3), heaps: 1, low: 10, high: 100 },
  { rules: markT(4), heaps: 1, low: 20, high: 200 },
  { rules: misere(markT(3)), heaps: 1, low: 10, high: 100 },
  { rules: MARK, heaps: 2, low: 3, high: 20 },
  { rules: MARK, heaps: 3, low: 3, high: 20 },
  { rules: markT(3), heaps: 3, low: 3, high: 20 },
  ...GRADES.map((grade) => ({ grade })),
];

/** Levels against the perfect computer, scored by how many are passed. */
export const LADDER: ModeDefinition<"ladder"> = {
  plansFrom: RUN_TO_PASS + 1, // One run, and an unfinished game after it.
  plan: planLadder,
  opponent: perfectPlay,
  playerChoosesFirst: true,
  leaderboards: { ladder: () => "ladder" },
  score: (results) => climbOf(results).passed,
  reach: RUN_TO_PASS - 1,
};

/** Reopens the unfinished game, so that a hard start can't be skipped. */
function planLadder({ games, random }: Situation): Plan {
  const open = games.find(({ outcome }) => !outcome);
  if (open) return open;
  const { passed } = climbOf(games);
  return ladderSetup(passed, random) ?? refuse("ladder-complete");
}

/** Draws a game on the level after those passed, or gives null at the top of the ladder. */
export function ladderSetup(passed: number, random: Random): Setup | null {
  const level = LEVELS[passed];
  if (!level) return null;
  return { mode: "ladder", stage: passed + 1, day: null, ...drawGame(level, random), first: null };
}

/**
 * Works out how far a player has climbed, from their ladder games in the order started. It needs
 * only the latest three finished games.
 */
export function climbOf(results: readonly Result[]): Climb {
  const finished = results.filter(({ outcome }) => outcome !== null);
  const level = finished.at(-1)?.stage ?? 1;
  const run = runOn(level, finished);
  return run >= RUN_TO_PASS ? { passed: level, run: 0 } : { passed: level - 1, run };
}
