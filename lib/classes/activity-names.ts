/**
 * Everything that a teacher can start. The type checker asks every record
 * of activities for an entry under each name.
 */
export const ACTIVITY_NAMES = ["contest", "tournament", "task"] as const;

/** The name of something that a teacher can start. */
export type ActivityName = (typeof ACTIVITY_NAMES)[number];

/** Lists the activities by when a teacher last began each, the latest first. */
export function latestFirst(states: {
  [Name in ActivityName]?: { begunAt: string | null };
}): ActivityName[] {
  /** Gives when an activity was begun, or 0 if it never was. */
  const begunAt = (name: ActivityName): number => Date.parse(states[name]?.begunAt ?? "") || 0;
  return ACTIVITY_NAMES.toSorted((a, b) => begunAt(b) - begunAt(a));
}
