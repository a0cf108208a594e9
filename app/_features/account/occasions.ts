/** What a guest can build up. */
export type Measure = "wins" | "levels" | "streak" | "sprint";

/** The highest threshold that a guest has reached in one measure, and whether that is a milestone. */
export type Occasion = { measure: Measure; threshold: number; isMilestone: boolean };

/** The highest threshold of each measure at which a guest has been asked to create an account. */
export type Asked = Partial<Record<Measure, number>>;

/** For each measure, the first threshold that is worth keeping, and then its milestones. */
const THRESHOLDS: Record<Measure, number[]> = {
  wins: [3, 10, 25, 50],
  levels: [1, 4, 8, 12],
  streak: [1, 3, 7, 30, 100],
  sprint: [5, 20, 40],
};

/** Gives the occasion that a count makes, or null if it is not yet worth keeping. */
export function occasionAt(measure: Measure, count: number): Occasion | null {
  const [first] = THRESHOLDS[measure];
  const threshold = THRESHOLDS[measure].findLast((each) => each <= count);
  return threshold ? { measure, threshold, isMilestone: threshold !== first } : null;
}

/** Says whether to ask: the first time at any occasion, and from then on once at each milestone. */
export function shouldAsk({ measure, threshold, isMilestone }: Occasion, asked: Asked): boolean {
  if (Object.keys(asked).length === 0) return true;
  return isMilestone && threshold > (asked[measure] ?? 0);
}
