import { JOINING_MS } from "./limits";

/** Whether a teacher has left a class open to joining, and when they opened it. */
export type Joining = { open: boolean; openedAt: Date };

/** Gives the moment at which joining will close by itself, or null if it is closed. */
export function joiningClosesAt({ open, openedAt }: Joining, now: Date): Date | null {
  const closesAt = new Date(openedAt.getTime() + JOINING_MS);
  return open && now < closesAt ? closesAt : null;
}

/** Says whether a class's code lets new pupils in. */
export function isJoinable(joining: Joining, now: Date): boolean {
  return joiningClosesAt(joining, now) !== null;
}
