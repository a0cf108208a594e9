import { useEffect, useState } from "react";
import type { FormAction, FormReply } from "@/app/_actions/reply";
import { withStorage } from "@/app/_browser/storage";
import { isRefusal, refuse, type Reply } from "@/lib/refusal";
import type { Deal } from "@/lib/server/sprints/sprints";
import { runSender } from "./run-sender";
import type { Finished } from "./use-score";

/** What a page is showing. A run with no id has no clock, and is not sent. */
export type Stage =
  | { kind: "intro" }
  | { kind: "running"; id?: number; numbers: number[] }
  | ({ kind: "finished" } & Finished);

// The mark in the address of a result, and the key under which the tab keeps that result.
const RESULT: string = "#result";

/** Follows a run from its deal to its result. Gives the stage, its setter, and the action that starts a timed run. */
export function useStage(
  deal: (previous: FormReply, form: FormData) => Promise<Reply<Deal>>,
): [Stage, (stage: Stage) => void, FormAction] {
  const [stage, setStage] = useState<Stage>({ kind: "intro" });
  useEffect(() => {
    const timer = setTimeout(() => {
      const last = runSender.kept() ?? resultInAddress();
      runSender.resume(() => true);
      if (last) setStage({ kind: "finished", ...last });
    });
    return () => clearTimeout(timer);
  }, []);

  /** Moves on. A result is marked in the address, so that Back returns to it. */
  function show(next: Stage): void {
    setStage(next);
    const finished = next.kind === "finished";
    if (finished) withStorage((storage) => storage.setItem(RESULT, JSON.stringify(next)));
    history.replaceState(null, "", location.pathname + (finished ? RESULT : ""));
  }

  /** Has the server deal a timed run. The last one is sent first, or this would take its place. */
  async function start(previous: FormReply, form: FormData): Promise<FormReply> {
    await runSender.retry();
    if (runSender.current().status === "unconfirmed") return refuse("unavailable");
    const dealt = await deal(previous, form);
    if (isRefusal(dealt)) return dealt;
    show({ kind: "running", ...dealt });
    return null;
  }

  return [stage, show, start];
}

/** Gives the result that the address marks, if the tab has kept it. */
function resultInAddress(): Finished | null {
  if (location.hash !== RESULT) return null;
  return withStorage((storage) => JSON.parse(storage.getItem(RESULT) ?? "null"));
}
