import { LESSON_MS } from "@/lib/classes/limits";

// How long each kind of page listens once nobody touches it. A held request keeps a free database
// awake and a function's memory billed, so every page stops in the end.

/** How long to listen after the last touch or, with `renewedByNews`, the last change if later. */
export type Patience = { ms: number; renewedByNews: boolean; whileHidden?: boolean };

const MINUTE_MS: number = 60_000;

/** However much news comes, a page that nobody has touched stops after a school day. */
export const MAX_UNTOUCHED_MS: number = 8 * 60 * MINUTE_MS;

/** For a player who waits for a friend. A hidden tab listens too, so that its title can call them. */
export const WAITING: Patience = { ms: 10 * MINUTE_MS, renewedByNews: true, whileHidden: true };

/** For a player whose turn it is, to move or to accept an invitation. */
export const OWN_TURN: Patience = { ms: 10 * MINUTE_MS, renewedByNews: true };

/** For a member of a class. Classmates who play at home don't keep the page listening. */
export const MEMBER: Patience = { ms: 20 * MINUTE_MS, renewedByNews: false };

/** For a teacher's pages, the projector, and a member of a class that a teacher has open. */
export const IN_LESSON: Patience = { ms: LESSON_MS + 15 * MINUTE_MS, renewedByNews: true };
