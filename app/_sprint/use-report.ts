import { useEffect, useState } from "react";
import { replyTo } from "@/app/_browser/reply";
import { withStorage } from "@/app/_browser/storage";
import { isRefusal, refuse, type Refusal } from "@/lib/refusal";
import type { ScoredRun, Submission } from "@/lib/server/sprints/sprints";
import { sendAnswers } from "./actions";

/** A run that is over. One with no id was played without the clock. */
export type Finished = { id?: number; numbers: number[]; answers: string };

const UNSENT: string = "unsent:sprint";
const RETRY_MS: number = 2000;
const MAX_TRIES: number = 30;
const PATIENCE_MS: number = 6000;

/** Sends a run's answers until the server has them, and gives its last word. The tab keeps them meanwhile. */
export function useReport({ id, numbers, answers }: Finished): ScoredRun | Refusal | null {
  const [reply, setReply] = useState<ScoredRun | Refusal | null>(null);
  useEffect(() => {
    if (!id) return;
    let timer: ReturnType<typeof setTimeout>;
    let left = false;
    /** Makes one try, and sets up the next if it gets no answer. */
    async function send(id: number, tries: number): Promise<void> {
      timer = setTimeout(() => setReply(refuse("unavailable")), PATIENCE_MS);
      const answer = await deliver({ id, answers });
      clearTimeout(timer);
      setReply(answer);
      if (isUnconfirmed(answer) && !left && tries < MAX_TRIES) {
        timer = setTimeout(() => send(id, tries + 1), RETRY_MS);
      }
    }
    withStorage((storage) => storage.setItem(UNSENT, JSON.stringify({ id, numbers, answers })));
    void send(id, 1);
    /** Starts afresh when the network is back. */
    function resend(): void {
      clearTimeout(timer);
      if (unsentRun()) void send(id!, 1);
    }
    addEventListener("online", resend);
    return () => {
      left = true;
      removeEventListener("online", resend);
      clearTimeout(timer);
    };
  }, [id, numbers, answers]);
  return reply;
}

/** Gives the run whose answers this tab has yet to deliver, if any. */
export function unsentRun(): Finished | null {
  return withStorage((storage) => JSON.parse(storage.getItem(UNSENT) ?? "null"));
}

/** Sends the run that the tab still holds, so that the next can't take its place. Null once it is gone. */
export async function flushUnsent(): Promise<Refusal | null> {
  const run = unsentRun();
  const answer = run?.id && (await deliver({ id: run.id, answers: run.answers }));
  return isUnconfirmed(answer) ? answer : null;
}

/** Sends a run's answers once, and forgets them if the server has had its say. */
async function deliver(run: Submission): Promise<ScoredRun | Refusal> {
  const answer = await replyTo(sendAnswers(run));
  if (!isUnconfirmed(answer)) withStorage((storage) => storage.removeItem(UNSENT));
  return answer;
}

/** Says whether the answers may not have arrived. */
function isUnconfirmed(answer: unknown): answer is Refusal {
  return isRefusal(answer) && answer.refusal === "unavailable";
}
