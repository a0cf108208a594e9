/** A kind of achievement that can prompt a guest to create an account. */
export type Measure = "wins" | "levels" | "streak" | "sprint";

/**
 * The highest threshold that a guest has reached in one measure. Every threshold after the first is
 * a milestone.
 */
export type Occasion = { measure: Measure; threshold: number; isMilestone: boolean };

/** The highest threshold of each measure at which a guest has been asked to create an account. */
export type Asked = Partial<Record<Measure, number>>;

/** For each measure, the first count at which an account is worth offering, then its milestones. */
const THRESHOLDS: Record<Measure, number[]> = {
  wins: [3, 10, 25, 50],
  levels: [1, 4, 8, 12, 18],
  streak: [1, 3, 7, 30, 100],
  sprint: [5, 20, 40],
};

/** Finds the highest threshold that a count has reached, or null if it is below the first. */
export function occasionAt(measure: Measure, count: number): Occasion | null {
  const [first] = THRESHOLDS[measure];
  const threshold = THRESHOLDS[measure].findLast((each) => each <= count);
  return threshold ? { measure, threshold, isMilestone: threshold !== first } : null;
}

/**
 * Says whether to offer a guest an account. The first offer comes at any threshold, and later ones
 * only at milestones, once each.
 */
export function shouldAsk({ measure, threshold, isMilestone }: Occasion, asked: Asked): boolean {
  if (Object.keys(asked).length === 0) return true;
  return isMilestone && threshold > (asked[measure] ?? 0);
}
