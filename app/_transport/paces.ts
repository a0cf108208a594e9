import { LESSON_MS } from "@/lib/classes/limits";

// How often each kind of live page polls. Every poll keeps a free database awake and a function's
// memory billed, so each pace stops once nothing has happened for some minutes.

const MINUTE_MS: number = 60_000;

/**
 * For a player who is waiting for their opponent. A hidden tab still polls, slowly, so that its
 * title can say when it is their turn.
 */
export function waitingPace(idleMs: number, hidden: boolean): number | null {
  if (hidden) return idleMs < 10 * MINUTE_MS ? 20_000 : null;
  if (idleMs >= 5 * MINUTE_MS) return null;
  return idleMs < 2 * MINUTE_MS ? 1000 : 4000;
}

/** For a player whose turn it is. All that can happen is that the other resigns or leaves. */
export function ownTurnPace(idleMs: number, hidden: boolean): number | null {
  return hidden || idleMs >= 5 * MINUTE_MS ? null : 5000;
}

/**
 * For a member of a class, on any page. `led` means that a teacher has recently opened the class.
 * Otherwise it polls only within two minutes of activity, so that it keeps no database awake that
 * play would not, and just often enough to show a change within ten seconds.
 */
export function memberPace(idleMs: number, hidden: boolean, led: boolean): number | null {
  if (hidden) return null;
  if (led) return idleMs < LESSON_MS ? 4000 : null;
  return idleMs < 2 * MINUTE_MS ? 7000 : null;
}

/** For a teacher's pages, the error page and the offline page. */
export function steadyPace(idleMs: number, hidden: boolean): number | null {
  return hidden || idleMs >= 10 * MINUTE_MS ? null : 3000;
}

/** For the projector. */
export function projectorPace(idleMs: number, hidden: boolean): number | null {
  return hidden || idleMs >= 10 * MINUTE_MS ? null : 2000;
}
