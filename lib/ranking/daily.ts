import { dayNumber, mondayOf, type Day } from "../calendar";
import { perfectPlay } from "../game/opponents";
import { type Random } from "../game/random";
import { DIVISORS, type Rules } from "../game/rules";
import { isLosing } from "../game/solver";
import { range } from "../range";
import { refuse } from "../refusal";
import type { ModeDefinition, Plan, Situation } from "./mode";
import { countWins, type Setup } from "./ranked-game";

/** One day's rules, and the start of each of its games. */
export type DailySet = { rules: Rules; starts: number[] };

/** How many games a day's set has. */
export const GAMES_A_DAY: number = 5;

/** The rules of the daily sets. A change to their order, the stride or the draws changes every set. */
export const DAILY_RULES: readonly Rules[] = [[1], [1, 2], [1, 4], [1, 2, 3]]
  .flatMap((subtract) => DIVISORS.map((divide) => ({ subtract, divide })))
  .flatMap((moves): Rules[] => [
    { ...moves, last: "wins" },
    { ...moves, last: "loses" },
  ])
  .filter((rules) => !isRepetitive(rules));

// There are 29 rules, a prime, so any stride visits them all. This one keeps similar rules apart.
const STRIDE: number = 11;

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

/** Reopens the day's unfinished game or deals its next, under the rules that the page showed. */
function planDaily({ games, today, shownDay }: Situation): Plan {
  if (shownDay !== today) return refuse("new-day");
  const started = games.filter(({ day }) => day === today);
  const open = started.find(({ outcome }) => !outcome);
  return open ?? dailySetup(today, started.length) ?? refuse("day-complete");
}

/** Works out a day's set from its date alone. Two or three of its starts are losing. */
export function dailySet(day: Day): DailySet {
  const rules = DAILY_RULES[(dayNumber(day) * STRIDE) % DAILY_RULES.length]!;
  const random = seededRandom(dayNumber(day));
  const losing = range(8, 40).filter((start) => isLosing(rules, [start]));
  const winning = range(8, 40).filter((start) => !losing.includes(start));
  const some = sample(losing, 2 + random(2), random);
  const others = sample(winning, GAMES_A_DAY - some.length, random);
  return { rules, starts: sample([...some, ...others], GAMES_A_DAY, random) };
}

/** Gives the day's game after those started, or null when all have been. */
export function dailySetup(day: Day, started: number): Setup | null {
  const { rules, starts } = dailySet(day);
  const start = starts[started];
  if (start === undefined) return null;
  return { mode: "daily", stage: started + 1, day, rules, start: [start], first: null };
}

/** Picks out the three rules whose losing positions simply repeat every 3 or 4 numbers. */
function isRepetitive({ subtract, divide, last }: Rules): boolean {
  const amounts = subtract.join();
  return divide === 2 && (amounts === "1,2,3" || (amounts === "1,2" && last === "loses"));
}

/** Draws different items, in a random order. */
function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  const left = [...items];
  return range(1, count).flatMap(() => left.splice(random(left.length), 1));
}

/** Hashes a counter into repeatable draws. It lives here so that no upgrade can change a day. */
function seededRandom(seed: number): Random {
  let counter = seed * 64;
  return (bound) => {
    let bits = Math.imul(++counter, 0x9e3779b1);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) % bound;
  };
}
