import { dayNumber, mondayOf, type Day } from "../calendar";
import { perfectPlay } from "../game/opponents";
import { between, type Random } from "../game/random";
import { DIVISORS, type Rules } from "../game/rules";
import { isLosing } from "../game/solver";
import { itemAt } from "../lists";
import { range } from "../range";
import { refuse } from "../refusal";
import { GAMES_A_DAY } from "./daily-games";
import type { ModeDefinition, Plan, Situation } from "./mode";
import { countWins, type Setup } from "./ranked-game";

/** One day's rules, and the start of each of its games. */
export type DailySet = { rules: Rules; starts: number[] };

/**
 * The rules that the daily sets take turns to use. Changing their order, `STRIDE` or the order of
 * the draws in {@link dailySet} would change the set of every day, past days included.
 */
export const DAILY_RULES: readonly Rules[] = [[1], [1, 2], [1, 4], [1, 2, 3]]
  .flatMap((subtract) => DIVISORS.map((divide) => ({ subtract, divide })))
  .flatMap((moves): Rules[] => [
    { ...moves, last: "wins" },
    { ...moves, last: "loses" },
  ])
  .filter((rules) => !isRepetitive(rules));

// Each day's rules are this many places further along the list. Its length, 29, is prime, so any
// stride visits every entry. This one keeps similar rules from falling on neighbouring days.
const STRIDE: number = 11;

/** The largest number that a daily game may start from. */
export const LARGEST_START: number = 40;

const STARTS: readonly number[] = range(8, LARGEST_START);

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

/** Works out a day's set from its date alone. Two or three of its starts are losing. */
export function dailySet(day: Day): DailySet {
  const rules = itemAt(DAILY_RULES, (dayNumber(day) * STRIDE) % DAILY_RULES.length);
  const random = seededRandom(dayNumber(day));
  const allLosing = STARTS.filter((start) => isLosing(rules, [start]));
  const allWinning = STARTS.filter((start) => !allLosing.includes(start));
  const losing = sample(allLosing, between(2, 3, random), random);
  const winning = sample(allWinning, GAMES_A_DAY - losing.length, random);
  const shuffled = sample([...losing, ...winning], GAMES_A_DAY, random);
  return { rules, starts: shuffled };
}

/** Gives the setup of the day's next game, or null when all five have been started. */
export function dailySetup(day: Day, started: number): Setup | null {
  const { rules, starts } = dailySet(day);
  const start = starts[started];
  if (start === undefined) return null;
  return { mode: "daily", stage: started + 1, day, rules, start: [start], first: null };
}

/** Says whether rules are among the three whose losing positions repeat every 3 or 4 numbers. */
function isRepetitive({ subtract, divide, last }: Rules): boolean {
  const amounts = subtract.join();
  return divide === 2 && (amounts === "1,2,3" || (amounts === "1,2" && last === "loses"));
}

/** Draws different items, in a random order. */
function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  const left = [...items];
  const drawn: T[] = [];
  for (let draw = 0; draw < count; draw++) {
    const index = random(left.length);
    drawn.push(...left.splice(index, 1));
  }
  return drawn;
}

/**
 * Makes a seeded random generator, which hashes a counter with MurmurHash3's finaliser. It is
 * written out here so that no upgrade of a library can change a day's set.
 */
function seededRandom(seed: number): Random {
  let counter = seed * 64; // Each seed has 64 counts to itself, which is more than a set uses.
  return (bound) => {
    counter++;
    let bits = Math.imul(counter, 0x9e3779b1);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % bound;
  };
}
