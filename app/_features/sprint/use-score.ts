import { useEffect, useLayoutEffect, useState } from "react";
import { callAction } from "@/app/_transport/call-action";
import type { Delivery } from "@/app/_transport/sender";
import { useDelivery } from "@/app/_transport/use-sender";
import { isRefusal } from "@/lib/refusal";
import type { ScoredRun } from "@/lib/server/sprint/sprints";
import { sendAnswers } from "./actions";
import { isTimed, type KeptRun, type TimedRun } from "./kept-run";
import { runSender } from "./run-sender";

/** The state of the request that sends a run's answers. */
export type RunDelivery = Delivery<TimedRun, ScoredRun>;

/**
 * Sends a timed run to be scored if it hasn't been, and returns the request's state. The server is
 * asked again each time that a result is shown, since the player may have signed in or been
 * overtaken in the meantime.
 */
export function useScore(run: KeptRun): RunDelivery {
  const delivery = useDelivery(runSender);
  const scored = useFreshScore(run);
  useLayoutEffect(() => {
    if (isTimed(run) && !run.scored && !isOnItsWay(run)) runSender.sendUnasked(run);
  }, [run]);
  if (isTimed(run) && scored) {
    return { status: "answered", reply: scored, request: run, earlier: null };
  }
  const isThisRun = delivery.status !== "idle" && delivery.request.id === run.id;
  return isThisRun ? delivery : { status: "idle" };
}

/** Gives the score of a run that was confirmed earlier, brought up to date if the server answers. */
function useFreshScore({ id, answers, scored }: KeptRun): ScoredRun | undefined {
  const [fresh, setFresh] = useState<ScoredRun>();
  useEffect(() => {
    if (!id || !scored) return;
    const replied = callAction(() => sendAnswers({ id, answers }));
    void replied.then((reply) => {
      if (!isRefusal(reply)) setFresh(reply);
    });
  }, [id, answers, scored]);
  return fresh ?? scored;
}

/** Says whether the sender is still trying to get a run to the server. */
function isOnItsWay({ id }: TimedRun): boolean {
  const delivery = runSender.current();
  if (delivery.status === "idle" || delivery.status === "answered") return false;
  return delivery.request.id === id;
}
