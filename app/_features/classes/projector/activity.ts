import type { Screen } from "@/lib/server/classes/screen";

/** Something that the class is doing, or has just done. `name` is how an address marks it as seen. */
export type Activity = { kind: "contest" | "tournament" | "task"; name: string };

/** Picks what the wall should show: whatever is in play, and otherwise the latest to be set or to end. */
export function activityOn({ contest, tournament, task }: Screen): Activity | null {
  const candidates: (Activity & { at: number })[] = [];
  if (contest) {
    candidates.push({
      kind: "contest",
      name: String(contest.id),
      at: contest.open ? Infinity : contest.endsAt,
    });
  }
  if (tournament) {
    // An open tournament ends in the future, which puts it after everything but an open contest.
    const name = `t${tournament.id}-${tournament.open ? tournament.round : "over"}`;
    candidates.push({ kind: "tournament", name, at: Date.parse(tournament.endsAt) });
  }
  if (task) candidates.push({ kind: "task", name: `k${task.id}`, at: Date.parse(task.setAt) });
  return candidates.toSorted((a, b) => b.at - a.at)[0] ?? null;
}
