import type { Pulse } from "@/lib/server/classes/pulse";

/** Something that a class is called to. Its name is new whenever there is something new to say. */
export type Call = { name: string; text: string; link: string; path: string };

/** Lists what a pulse calls a class to, the most pressing first. */
export function callsIn({ contest, tournament, newTask }: Pulse, classId: number): Call[] {
  const page = `/classes/${classId}`;
  const calls: Call[] = [];
  if (contest?.open) {
    const words = { text: "A contest has started.", link: "Enter the contest" };
    calls.push({ name: `contest ${contest.id}`, path: `${page}/contest`, ...words });
  }
  if (tournament?.open) {
    const name = `tournament ${tournament.id} ${tournament.round}`;
    calls.push({ name, path: `${page}/tournament`, ...tournamentCall(tournament.round) });
  }
  if (newTask) {
    const words = { text: "You have a new task.", link: "See the task" };
    calls.push({ name: `task ${newTask}`, path: `${page}/tasks/${newTask}`, ...words });
  }
  return calls;
}

/** Words the call to a tournament, before its first round or during one. */
export function tournamentCall(round: number): Pick<Call, "text" | "link"> {
  if (round === 0) return { text: "A tournament is starting.", link: "Take part" };
  return { text: `Round ${round} has begun.`, link: "Go to the round" };
}
