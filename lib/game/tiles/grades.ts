/** How hard a deal of tiles is. */
export type Grade = (typeof GRADES)[number];

/** A grade's size of hand, its range of starts, and its range of work after the right choice. */
export type GradeTerms = Record<"tiles" | "low" | "high" | "leastWork" | "mostWork", number>;

/** The grades, easiest first. */
export const GRADES = [1, 2, 3, 4, 5, 6] as const;

/** What each grade deals. Changing one would change past daily sets. */
export const GRADE_TERMS: Record<Grade, GradeTerms> = {
  1: { tiles: 2, low: 5, high: 20, leastWork: 3, mostWork: 5 },
  2: { tiles: 3, low: 12, high: 30, leastWork: 8, mostWork: 12 },
  3: { tiles: 3, low: 15, high: 60, leastWork: 13, mostWork: 18 },
  4: { tiles: 3, low: 40, high: 150, leastWork: 19, mostWork: 30 },
  5: { tiles: 4, low: 40, high: 200, leastWork: 31, mostWork: 48 },
  6: { tiles: 4, low: 100, high: 600, leastWork: 56, mostWork: 110 },
};
