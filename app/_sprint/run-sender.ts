import { Sender } from "@/app/_browser/sender";
import type { ScoredRun } from "@/lib/server/sprints/sprints";
import { sendAnswers } from "./actions";

/** A timed run that is over. Its numbers are kept with it, to show its result after a reload. */
export type FinishedRun = { id: number; numbers: number[]; answers: string };

/** Sends the tab's finished runs, and keeps trying until the server has each. */
export const runSender: Sender<FinishedRun, ScoredRun> = new Sender({
  name: "sprint",
  call: ({ id, answers }) => sendAnswers({ id, answers }),
  keepsTrying: true,
});
