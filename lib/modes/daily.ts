import { dayNumber, mondayOf, type Day } from "../calendar";
import type { Game } from "../game/game";
import { perfectPlay } from "../game/opponents";
import { between, sample, seededRandom } from "../game/random";
import { DIVISORS, type FixedRules } from "../game/rules";
import { isLosing } from "../game/solver";
import { stateAt } from "../game/state";
import { drawDeal } from "../game/tiles/deal";
import { GRADES } from "../game/tiles/grades";
import { itemAt } from "../lists";
import { range } from "../range";
import { refuse } from "../refusal";
import { GAMES_A_DAY, isDayOfTiles } from "./daily-games";
import type { ModeDefinition, Plan, Situation } from "./mode";
import { countWins, type Setup } from "./ranked-game";

/** The rules and the start of each of a day's games. */
export type DailySet = Array<Pick<Game, "rules" | "start">>;

/**
 * The rules that the sets before tiles took turns to use. Changing their order, `STRIDE` or the order
 * of the draws in `fixedSet` would change those days' sets.
 */
export const DAILY_RULES: readonly FixedRules[] = [[1], [1, 2], [1, 4], [1, 2, 3]]
  .flatMap((subtract) => DIVISORS.map((divide) => ({ subtract, divide })))
  .flatMap((moves): FixedRules[] => [
    { ...moves, last: "wins" },
    { ...moves, last: "loses" },
  ])
  .filter((rules) => !isRepetitive(rules));

// Each day's rules are this many places further along the list. Its length, 29, is prime, so any
// stride visits every entry. This one keeps similar rules from falling on neighbouring days.
const STRIDE: number = 11;

/** The largest number that a daily game under fixed rules may start from. */
export const LARGEST_START: number = 40;

const STARTS: readonly number[] = range(8, LARGEST_START);

// How many of the generator's counts each day has to itself, which is more than its set uses.
const COUNTS_FOR_FIXED: number = 64;
const COUNTS_FOR_TILES: number = 2 ** 16;

const MAX_SETS_KEPT: number = 32;
const knownSets: Map<Day, DailySet> = new Map();

/** The same five games for everyone, scored by the day and by the week. */
export const DAILY: ModeDefinition<"today" | "week"> = {
  // Two days' worth, in case an instance whose clock runs ahead has already begun tomorrow's.
  plansFrom: 2 * GAMES_A_DAY,
  plan: planDaily,
  opponent: perfectPlay,
  playerChoosesFirst: true,
  leaderboards: { today: (day) => `day:${day}`, week: (day) => `week:${mondayOf(day)}` },
  score: countWins,
  reach: 8 * GAMES_A_DAY, // A week, and a day to spare for a clock that runs ahead.
};

/**
 * Reopens the day's unfinished game, or deals its next. It refuses if the day has changed since the
 * page was shown, because the player would get other rules than those they read.
 */
function planDaily({ games, today, shownDay }: Situation): Plan {
  if (shownDay !== today) return refuse("new-day");
  const started = games.filter(({ day }) => day === today);
  const open = started.find(({ outcome }) => !outcome);
  if (open) return open;
  return dailySetup(today, started.length) ?? refuse("day-complete");
}

/** Gives a day's set, which depends on its date alone. An instance works each out once. */
export function dailySet(day: Day): DailySet {
  const known = knownSets.get(day);
  if (known) return known;
  if (knownSets.size >= MAX_SETS_KEPT) knownSets.clear();
  const set = isDayOfTiles(day) ? tileSet(day) : fixedSet(day);
  knownSets.set(day, set);
  return set;
}

/** Deals one game of each of the first five grades. Each answer is drawn alone, so none gives away another. */
function tileSet(day: Day): DailySet {
  const random = seededRandom(dayNumber(day) * COUNTS_FOR_TILES);
  return GRADES.slice(0, GAMES_A_DAY).map((grade) => drawDeal(grade, random));
}

/** Gives the rules of a day before tiles. */
export function fixedRulesOf(day: Day): FixedRules {
  return itemAt(DAILY_RULES, (dayNumber(day) * STRIDE) % DAILY_RULES.length);
}

/** Draws five starts under a day's fixed rules. Two or three of them are losing. */
function fixedSet(day: Day): DailySet {
  const rules = fixedRulesOf(day);
  const random = seededRandom(dayNumber(day) * COUNTS_FOR_FIXED);
  const allLosing = STARTS.filter((start) => isLosing(stateAt(rules, [start])));
  const allWinning = STARTS.filter((start) => !allLosing.includes(start));
  const losing = sample(allLosing, between(2, 3, random), random);
  const winning = sample(allWinning, GAMES_A_DAY - losing.length, random);
  const shuffled = sample([...losing, ...winning], GAMES_A_DAY, random);
  return shuffled.map((start) => ({ rules, start: [start] }));
}

/** Gives the setup of the day's next game, or null when all five have been started. */
export function dailySetup(day: Day, started: number): Setup | null {
  const game = dailySet(day)[started];
  return game ? { mode: "daily", stage: started + 1, day, ...game, first: null } : null;
}

/** Says whether rules are among the three whose losing positions repeat every 3 or 4 numbers. */
function isRepetitive({ subtract, divide, last }: FixedRules): boolean {
  const amounts = subtract.join();
  return divide === 2 && (amounts === "1,2,3" || (amounts === "1,2" && last === "loses"));
}
