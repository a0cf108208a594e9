/** What a guest can build up. */
export type Measure = "wins" | "levels" | "streak" | "sprint";

/** The highest mark that a guest has reached in one measure, and whether that is a milestone. */
export type Occasion = { measure: Measure; mark: number; isMilestone: boolean };

/** The highest mark of each measure at which a guest has been asked to create an account. */
export type Asked = Partial<Record<Measure, number>>;

/** For each measure, the first mark that is worth keeping, and then its milestones. */
const MARKS: Record<Measure, number[]> = {
  wins: [3, 10, 25, 50],
  levels: [1, 4, 8, 12],
  streak: [1, 3, 7, 30, 100],
  sprint: [5, 20, 40],
};

/** Gives the occasion that a count makes, or null if it is not yet worth keeping. */
export function occasionAt(measure: Measure, count: number): Occasion | null {
  const [first] = MARKS[measure];
  const mark = MARKS[measure].findLast((each) => each <= count);
  return mark ? { measure, mark, isMilestone: mark !== first } : null;
}

/** Says whether to ask: the first time at any occasion, and from then on once at each milestone. */
export function shouldAsk({ measure, mark, isMilestone }: Occasion, asked: Asked): boolean {
  if (Object.keys(asked).length === 0) return true;
  return isMilestone && mark > (asked[measure] ?? 0);
}
