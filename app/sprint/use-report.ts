import { unstable_isUnrecognizedActionError } from "next/navigation";
import { useEffect, useState } from "react";
import { isRefusal, refuse, type Refusal } from "@/lib/refusal";
import type { SprintReport } from "@/lib/server/sprints/sprints";
import { withStorage } from "../_components/storage";
import { sendAnswers } from "./actions";

/** A run that is over. One with no id was played without the clock. */
export type Finished = { id?: number; numbers: number[]; answers: string };

const UNSENT: string = "unsent:sprint";
const RETRY_MS: number = 2000;
const MAX_TRIES: number = 30;
const PATIENCE_MS: number = 6000;

/** Sends a run's answers until the server has them, and gives its last word. The tab keeps them meanwhile. */
export function useReport({ id, numbers, answers }: Finished): SprintReport | Refusal | null {
  const [reply, setReply] = useState<SprintReport | Refusal | null>(null);
  useEffect(() => {
    if (!id) return;
    let timer: ReturnType<typeof setTimeout>;
    let left = false;
    /** Makes one try, and sets up the next if it gets no answer. */
    async function send(id: number, tries: number): Promise<void> {
      timer = setTimeout(() => setReply(refuse("unavailable")), PATIENCE_MS);
      const answer = await sendAnswers({ id, answers }).catch((error) => {
        if (unstable_isUnrecognizedActionError(error)) location.reload();
        return refuse("unavailable");
      });
      clearTimeout(timer);
      setReply(answer);
      if (!isRefusal(answer) || answer.refusal !== "unavailable")
        withStorage((storage) => storage.removeItem(UNSENT));
      else if (!left && tries < MAX_TRIES) timer = setTimeout(() => send(id, tries + 1), RETRY_MS);
    }
    withStorage((storage) => storage.setItem(UNSENT, JSON.stringify({ id, numbers, answers })));
    void send(id, 1);
    return () => {
      left = true;
      clearTimeout(timer);
    };
  }, [id, numbers, answers]);
  return reply;
}

/** Gives the run whose answers this tab has yet to deliver, if any. */
export function unsentRun(): Finished | null {
  return withStorage((storage) => JSON.parse(storage.getItem(UNSENT) ?? "null"));
}
