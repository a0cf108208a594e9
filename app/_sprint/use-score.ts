import { useEffect } from "react";
import { useDelivery } from "@/app/_browser/use-sender";
import { refuse, type Reply } from "@/lib/refusal";
import type { ScoredRun } from "@/lib/server/sprints/sprints";
import { runSender } from "./run-sender";

/** A run that is over. One with no id was played without the clock. */
export type Finished = { id?: number; numbers: number[]; answers: string };

/** Sends a timed run to be scored, and gives the server's last word. Null until there is one. */
export function useScore({ id, numbers, answers }: Finished): Reply<ScoredRun> | null {
  const delivery = useDelivery(runSender);
  useEffect(() => {
    if (!id) return;
    const sent = runSender.current();
    if (sent.status === "idle" || sent.request.id !== id) {
      void runSender.send({ id, numbers, answers });
    }
    const listening = new AbortController();
    addEventListener("online", () => void runSender.retry(), listening);
    return () => listening.abort();
  }, [id, numbers, answers]);
  if (delivery.status === "idle" || delivery.request.id !== id) return null;
  if (delivery.status === "answered") return delivery.reply;
  const isFirstTry = delivery.status === "sending" && !delivery.earlier;
  return isFirstTry ? null : refuse("unavailable");
}
