import blossom from "edmonds-blossom-fixed";
import type { Random } from "../../game/random";
import { itemAt } from "../../lists";
import { range } from "../../range";
import type { Contender } from "./results";
import { MAX_SMALL_FIELD, pairSmallField } from "./small-field";

/** Two members' ids. The friend is null where the host plays the computer. */
export type Pairing = { host: number; friend: number | null };

/** Two indexes into the list of contenders, and a weight that is higher for a better pairing. */
type Edge = [from: number, to: number, weight: number];

// The cost of a rematch. It exceeds the total cost of points differences in a full class, so a
// round with no rematch always beats a round with one.
const REPEAT_COST: number = 1_000_000;
// The matching takes the greatest weight, so costs are subtracted from a weight above any of them.
const FULL_WEIGHT: number = 100 * REPEAT_COST;

/**
 * Pairs a Swiss round by one maximum-weight matching: the fewest rematches, then the closest
 * points. With an odd number, the computer plays one of those who have met it least often. This
 * calls `edmonds-blossom-fixed` directly, because the Swiss library built on it is GPL. A small
 * field is paired by search instead, since a careless round there can force a rematch later.
 */
export function pairRound(contenders: readonly Contender[], random: Random): Pairing[] {
  const field = shuffled(contenders, random).sort((one, other) => one.points - other.points);
  const partners =
    field.length <= MAX_SMALL_FIELD
      ? pairSmallField(field)
      : blossom([...edgesBetween(field), ...edgesToComputer(field)], true);
  return field.flatMap(({ id }, place) => {
    const partner = itemAt(partners, place);
    // The computer's place is just past the end of the field.
    return partner > place ? { host: id, friend: field[partner]?.id ?? null } : [];
  });
}

/** Weighs each pair of contenders who are within reach of each other, in a field sorted by points. */
function edgesBetween(field: readonly Contender[]): Edge[] {
  const reach = reachIn(field);
  return field.flatMap((one, from) =>
    range(Math.max(0, from - reach), from - 1).map((to): Edge => {
      const other = itemAt(field, to);
      const meetings = one.met.filter((id) => id === other.id).length;
      const cost = meetings * REPEAT_COST + (one.points - other.points) ** 2;
      return [from, to, FULL_WEIGHT - cost];
    }),
  );
}

/**
 * Returns how far apart in the sorted field a pair may need to be, which keeps the graph small. Two
 * who are further apart could swap partners with someone between them at no loss: each opponent
 * that either has met rules out at most two of those between, and the computer rules out one.
 */
function reachIn(field: readonly Contender[]): number {
  const mostMet = Math.max(0, ...field.map(({ met }) => met.length));
  return 4 * mostMet + 2;
}

/**
 * In an odd field, adds an edge to the computer from each contender who has played it least. The
 * computer counts as having no points.
 */
function edgesToComputer(field: readonly Contender[]): Edge[] {
  if (field.length % 2 === 0) return [];
  const fewest = Math.min(...field.map(({ timesWithComputer }) => timesWithComputer));
  return field.flatMap(({ points, timesWithComputer }, place): Edge[] =>
    timesWithComputer === fewest ? [[place, field.length, FULL_WEIGHT - points ** 2]] : [],
  );
}

/** Puts a list in a random order, which settles the choice among equally good rounds. */
function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(random(result.length + 1), 0, item);
  return result;
}
