import { addDays } from "../../lib/calendar";
import { MAX_START, type Tile } from "../../lib/game/rules";
import { winningChoices } from "../../lib/game/solver";
import { LARGEST_HAND, SMALLEST_HAND, TILES, tileRules } from "../../lib/game/tiles/hand";
import { dailySet } from "../../lib/modes/daily";
import { range } from "../../lib/range";
import { report, spread } from "./figures";

const MAX_SOLVING_MS: number = 50;
const MAX_DEALING_MS: number = 100;
const DAYS: number = 3650;

// Hands with no division give the longest games. The others are sampled.
const SAMPLE_EVERY: number = 23;

/** Measures the CPU time of solving the largest start, and of dealing a day's set. */
export async function benchTiles(): Promise<void> {
  const dealing = range(1, DAYS).map((day) => cpuMsFor(() => dailySet(addDays("2026-12-30", day))));
  const dealtInTime = Math.max(...dealing) <= MAX_DEALING_MS;
  report(`Dealing a day's five, for ${DAYS} days, ms`, spread(dealing, 1), dealtInTime);
  const hands = subsetsOf(TILES).filter(
    ({ length }) => length >= SMALLEST_HAND && length <= LARGEST_HAND,
  );
  const pairs = hands
    .flatMap((yours) => hands.map((theirs) => [yours, theirs] as const))
    .filter((pair, index) => index % SAMPLE_EVERY === 0 || pair.flat().every(Number.isInteger));
  const solving = pairs.map((pair) =>
    cpuMsFor(() => winningChoices({ rules: tileRules(...pair), start: [MAX_START] })),
  );
  const solvedInTime = Math.max(...solving) <= MAX_SOLVING_MS;
  report(
    `Solving ${MAX_START}, for ${pairs.length} pairs of hands, ms`,
    spread(solving, 1),
    solvedInTime,
  );
}

/** Lists every choice of some tiles. */
function subsetsOf([first, ...rest]: readonly Tile[]): Tile[][] {
  if (first === undefined) return [[]];
  return subsetsOf(rest).flatMap((subset) => [subset, [first, ...subset]]);
}

/** Gives the CPU time that this process spends on some work, in milliseconds. */
function cpuMsFor(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
