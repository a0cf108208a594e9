import { useEffect, useState } from "react";
import type { FormAction, FormReply } from "@/app/_actions/guard";
import { withStorage } from "@/app/_browser/storage";
import { isRefusal, type Refusal } from "@/lib/refusal";
import type { Deal } from "@/lib/server/sprints/sprints";
import { flushUnsent, unsentRun, type Finished } from "./use-report";

/** What a page is showing. A run with no id has no clock, and is not sent. */
export type Stage =
  | { kind: "intro" }
  | { kind: "running"; id?: number; numbers: number[] }
  | ({ kind: "finished" } & Finished);

const RESULT: string = "#result";

/** Follows a run from its deal to its result. Gives the stage, its setter, and the action that starts a timed run. */
export function useStage(
  deal: (previous: FormReply, form: FormData) => Promise<Deal | Refusal>,
): [Stage, (stage: Stage) => void, FormAction] {
  const [stage, setStage] = useState<Stage>({ kind: "intro" });
  useEffect(() => {
    const last =
      unsentRun() ??
      (location.hash === RESULT
        ? withStorage((storage) => JSON.parse(storage.getItem(RESULT)!))
        : null);
    const timer = setTimeout(() => last && setStage({ kind: "finished", ...last }));
    return () => clearTimeout(timer);
  }, []);

  /** Moves on. A result is marked in the address, so that Back returns to it. */
  function show(next: Stage): void {
    setStage(next);
    if (next.kind === "finished") {
      withStorage((storage) => storage.setItem(RESULT, JSON.stringify(next)));
    }
    history.replaceState(null, "", location.pathname + (next.kind === "finished" ? RESULT : ""));
  }

  /** Has the server deal a timed run. */
  async function start(previous: FormReply, form: FormData): Promise<FormReply> {
    const dealt = (await flushUnsent()) ?? (await deal(previous, form));
    if (isRefusal(dealt)) return dealt;
    show({ kind: "running", ...dealt });
    return null;
  }

  return [stage, show, start];
}
