import { Sender } from "@/app/_transport/sender";
import { isRefusal, type Refusal, type Reply } from "@/lib/refusal";
import type { ScoredRun } from "@/lib/server/sprint/sprints";
import { sendAnswers } from "./actions";
import { keepResult, lastResult, type TimedRun } from "./kept-run";

/**
 * Offline, a request fails at once. Its failure is delayed this long, so that the player can see
 * that it was tried.
 */
const FAILURE_PAUSE_MS: number = 600;

/** Sends the tab's finished runs, and keeps trying until the server has each. */
export const runSender: Sender<TimedRun, ScoredRun> = new Sender({
  name: "sprint",
  call: sendRun,
  keepsTrying: true,
  amend: withReceipt,
  canWait: (run) => run.receipt !== undefined,
});

/** Saves the server's reply with the result in sessionStorage, if both are for the same run. */
export function keepReply(): void {
  const delivery = runSender.current();
  if (delivery.status !== "answered") return;
  const { request, reply } = delivery;
  if (lastResult()?.id !== request.id) return;
  keepResult({ ...request, scored: isRefusal(reply) ? undefined : reply });
}

/** Calls the server with a run's answers. */
async function sendRun({ id, answers, receipt }: TimedRun): Promise<Reply<ScoredRun>> {
  try {
    return await sendAnswers({ id, answers, receipt });
  } catch (error) {
    await new Promise((resolve) => setTimeout(resolve, FAILURE_PAUSE_MS));
    throw error;
  }
}

/**
 * Adds a refusal's receipt to a run. A server that can't store the answers returns a signed receipt
 * of when they arrived, so that a retry isn't ruled late. The earliest receipt is the one kept.
 */
function withReceipt(run: TimedRun, { receipt }: Refusal): TimedRun {
  if (!receipt) return run;
  if (run.receipt && run.receipt.arrivedAt <= receipt.arrivedAt) return run;
  return { ...run, receipt };
}
