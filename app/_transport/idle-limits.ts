import { LESSON_MS } from "@/lib/classes/limits";

// How long each kind of page listens once nobody touches it. A held request keeps a free database
// awake and a function's memory billed, so every page stops in the end.

/** How long to listen after the last touch or, with `renewedByNews`, the last change if later. */
export type IdleLimit = { ms: number; renewedByNews: boolean; whileHidden?: boolean };

const MINUTE_MS: number = 60_000;

/** However much news comes, a page that nobody has touched stops after a school day. */
export const MAX_UNTOUCHED_MS: number = 8 * 60 * MINUTE_MS;

/** For a duel or an invitation. A hidden tab listens too, so that its title can call the player. */
export const DUEL: IdleLimit = { ms: 10 * MINUTE_MS, renewedByNews: true, whileHidden: true };

/** For a member of a class. Classmates who play at home don't keep the page listening. */
export const MEMBER: IdleLimit = { ms: 20 * MINUTE_MS, renewedByNews: false };

/** For a teacher's pages, the projector, and a member of a class that a teacher has open. */
export const IN_LESSON: IdleLimit = { ms: LESSON_MS + 15 * MINUTE_MS, renewedByNews: true };
