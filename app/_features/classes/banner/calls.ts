import type { Translate } from "@/app/_ui/words/words";
import type { Pulse } from "@/lib/server/classes/pulse";

/** What a call says, and its link's words. */
export type CallWords = { text: string; link: string };

/** Something that a class is called to. Its name is new whenever there is something new to say. */
export type Call = {
  name: string;
  path: string;
  kind: "contest" | "tournament" | "task";
  round?: number;
};

/** Lists what a pulse calls a class to, the most pressing first. */
export function callsIn({ contest, tournament, newTask }: Pulse, classId: number): Call[] {
  const page = `/classes/${classId}`;
  const calls: Call[] = [];
  if (contest?.open) {
    calls.push({ name: `contest ${contest.id}`, path: `${page}/contest`, kind: "contest" });
  }
  if (tournament?.open) {
    const name = `tournament ${tournament.id} ${tournament.round}`;
    calls.push({ name, path: `${page}/tournament`, kind: "tournament", round: tournament.round });
  }
  if (newTask) {
    calls.push({ name: `task ${newTask}`, path: `${page}/tasks/${newTask}`, kind: "task" });
  }
  return calls;
}

/** Puts a call in words. A tournament has one before its first round, and another for each. */
export function describeCall(
  t: Translate,
  { kind, round }: Pick<Call, "kind" | "round">,
): CallWords {
  if (kind === "contest") {
    return { text: t("classes.calls.contest.text"), link: t("classes.calls.contest.link") };
  }
  if (kind === "task") {
    return { text: t("classes.calls.task.text"), link: t("classes.calls.task.link") };
  }
  if (!round) {
    return { text: t("classes.calls.tournament.text"), link: t("classes.calls.tournament.link") };
  }
  return { text: t("classes.calls.round.text", { round }), link: t("classes.calls.round.link") };
}
