/**
 * Everything that a teacher can start, the most pressing first. The type checker asks every record
 * of activities for an entry under each name.
 */
export const ACTIVITY_NAMES = ["contest", "tournament", "task"] as const;

/** The name of something that a teacher can start. */
export type ActivityName = (typeof ACTIVITY_NAMES)[number];
