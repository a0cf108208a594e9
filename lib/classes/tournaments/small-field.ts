import { itemAt, sumOf } from "../../lists";
import { range } from "../../range";
import type { Contender } from "./results";

/** Two places in the field, the lower first. In an odd field, the place after the last is the computer's. */
type Pair = [number, number];

/** One way to pair the whole field. `bits` has a bit for each of its pairs. */
type Round = { pairs: Pair[]; bits: number };

/** The largest field that is searched. It has 105 possible rounds, and its 28 pairs fit in 32 bits. */
export const MAX_SMALL_FIELD: number = 8;

/**
 * Gives each place's partner in the round with the fewest rematches, then the most rounds that can
 * follow it without one, then the closest points. The computer plays someone who has met it least.
 */
export function pairSmallField(field: readonly Contender[]): number[] {
  const seats = field.length + (field.length % 2);
  const rounds = everyPairing(range(0, seats - 1)).map((pairs) => ({ pairs, bits: bitsOf(pairs) }));
  const fair = rounds.filter(({ pairs }) => isComputerFair(field, pairs));
  /** Counts the pairs in a round who have met before. */
  const repeats = ({ pairs }: Round): number =>
    sumOf(pairs.map((pair) => rematchesOf(field, pair)));
  const fewest = Math.min(...fair.map(repeats));
  const candidates = fair.filter((round) => repeats(round) === fewest);
  const allPairs = rounds.flatMap(({ pairs }) => pairs);
  const played = bitsOf(allPairs.filter((pair) => haveMet(field, pair)));
  const roundsAfter = counterOfRounds(rounds);
  const ranked = candidates.toSorted(
    (a, b) =>
      roundsAfter(played | b.bits) - roundsAfter(played | a.bits) ||
      gapIn(field, a) - gapIn(field, b),
  );
  const partners: number[] = [];
  for (const [one, other] of itemAt(ranked, 0).pairs) {
    partners[one] = other;
    partners[other] = one;
  }
  return partners;
}

/** Lists every way to pair an even number of places. */
function everyPairing([first, ...rest]: number[]): Pair[][] {
  if (first === undefined) return [[]];
  return rest.flatMap((second) =>
    everyPairing(rest.filter((place) => place !== second)).map((pairs): Pair[] => [
      [first, second],
      ...pairs,
    ]),
  );
}

/** Gives a function that says how many more rounds can be played without any of the pairs in `played`. */
function counterOfRounds(rounds: Round[]): (played: number) => number {
  const known = new Map<number, number>();

  /** Tries each of the rounds that are still free, in turn. */
  function count(played: number, among: Round[] = rounds): number {
    let most = known.get(played);
    if (most !== undefined) return most;
    const free = among.filter(({ bits }) => (bits & played) === 0);
    // The first place needs a new partner in each round, so nothing can beat this.
    const limit = new Set(free.map(({ pairs }) => pairs[0]?.[1])).size;
    most = 0;
    for (const { bits } of free) {
      if (most < limit) most = Math.max(most, 1 + count(played | bits, free));
    }
    known.set(played, most);
    return most;
  }

  return (played) => count(played);
}

/** Sets the bit of each of some pairs. */
function bitsOf(pairs: Pair[]): number {
  return pairs.reduce((bits, [low, high]) => bits | (1 << ((high * (high - 1)) / 2 + low)), 0);
}

/** Says whether whoever plays the computer is among those who have played it least. */
function isComputerFair(field: readonly Contender[], pairs: Pair[]): boolean {
  const fewest = Math.min(...field.map(({ timesWithComputer }) => timesWithComputer));
  return pairs.every(
    ([one, other]) => field[other] || itemAt(field, one).timesWithComputer === fewest,
  );
}

/** Counts how often two people have been paired. */
function rematchesOf(field: readonly Contender[], [one, other]: Pair): number {
  return itemAt(field, one).met.filter((id) => id === field[other]?.id).length;
}

/** Says whether two people, or a person and the computer, have been paired. */
function haveMet(field: readonly Contender[], pair: Pair): boolean {
  const [one, other] = pair;
  return field[other] ? rematchesOf(field, pair) > 0 : itemAt(field, one).timesWithComputer > 0;
}

/** Adds up a round's squared differences in points. The computer has none. */
function gapIn(field: readonly Contender[], { pairs }: Round): number {
  /** Gives the points at a place in the field. */
  const points = (place: number): number => field[place]?.points ?? 0;
  return sumOf(pairs.map(([one, other]) => (points(one) - points(other)) ** 2));
}
