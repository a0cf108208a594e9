import type { ProofWays } from "./account/proof";

/** Every reason there is for turning a request down. */
export type RefusalName =
  | "bad-request"
  | "signed-out"
  | "other-player"
  | "proof-needed"
  | "no-cookies"
  | "unavailable"
  | "too-many"
  | "not-found"
  | "finished"
  | "stale"
  | "already-moved"
  | "illegal-move"
  | "too-many-unfinished"
  | "too-many-duels"
  | "duel-taken"
  | "duel-over"
  | "not-your-turn"
  | "class-name"
  | "too-many-classes"
  | "wrong-class-code"
  | "class-closed"
  | "class-full"
  | "name-in-class"
  | "card-first"
  | "someone-is-in"
  | "guest-has-games"
  | "wrong-card"
  | "name-repeated"
  | "list-too-long"
  | "list-empty"
  | "list-columns"
  | "list-question"
  | "too-many-teachers"
  | "invitation-gone"
  | "last-teacher"
  | "too-many-contests"
  | "no-contest"
  | "contest-over"
  | "contest-taken"
  | "task-range"
  | "task-range-order"
  | "task-title"
  | "task-wins"
  | "task-reverse-heaps"
  | "task-one-sided"
  | "due-date"
  | "due-past"
  | "too-many-tasks"
  | "task-closed"
  | "task-done"
  | "too-many-tournaments"
  | "too-many-rounds"
  | "tournament-over"
  | "nobody-ready"
  | "ladder-complete"
  | "day-complete"
  | "new-day"
  | "name-length"
  | "name-characters"
  | "name-holds-card"
  | "name-taken"
  | "name-unacceptable"
  | "name-mismatch"
  | "password-length"
  | "wrong-sign-in"
  | "wrong-password"
  | "wrong-code"
  | "wrong-key"
  | "not-admin"
  | "guest"
  | "pupil";

/** A signed timestamp, in milliseconds since 1970, of when a request reached the server. */
export type Receipt = { arrivedAt: number; signature: string };

/** A refused request: the reason, and any details that help the player to try again. */
export type Refusal = {
  refusal: RefusalName;
  waitSeconds?: number;
  suggestion?: string;
  /** The name that was refused, where several were sent. */
  subject?: string;
  receipt?: Receipt;
  /** Set if the form should ask the player to re-authenticate, and then be sent again. */
  proof?: ProofWays;
};

/**
 * The result of every action and every change on the server: what was done, or a refusal. `null` is
 * a success with nothing to report. Exceptions are only for faults. A reply holds codes and
 * figures, which pages turn into words.
 */
export type Reply<Done = null> = Done | Refusal;

/** Builds a refusal. */
export function refuse(refusal: RefusalName, help?: Omit<Refusal, "refusal">): Refusal {
  return { refusal, ...help };
}

/** Tells a refusal from a result. */
export function isRefusal(value: unknown): value is Refusal {
  return typeof value === "object" && value !== null && "refusal" in value;
}
