import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import type { Reply } from "@/lib/refusal";
import { Sender, type Attempt, type Channel, type Delivery } from "./sender";

/** A board's channel, what it does with a reply, and whether a request from before a reload still fits. */
type Options<Request, Done> = Channel<Request, Done> & {
  onReply: (reply: Reply<Done>, attempt: Attempt<Request>) => void;
  isWanted: (request: Request) => boolean;
};

/** Gives a board a sender of its own, and draws the board again whenever its request moves on. */
export function useSender<Request, Done>(
  options: Options<Request, Done>,
): [Sender<Request, Done>, Delivery<Request, Done>] {
  const [sender] = useState(() => new Sender(options));
  const hear = useEffectEvent(() => {
    const delivery = sender.current();
    if (delivery.status === "answered") options.onReply(delivery.reply, delivery);
  });
  const resume = useEffectEvent(() => sender.resume(options.isWanted));
  useEffect(() => {
    const unsubscribe = sender.subscribe(hear);
    // Next's router must have started before an action is called.
    const timer = setTimeout(resume);
    // The move must outlast a reload for a new build, or a visit to the offline page.
    const leaving = new AbortController();
    addEventListener("pagehide", () => sender.keepPending(), leaving);
    return () => {
      leaving.abort();
      unsubscribe();
      clearTimeout(timer);
    };
  }, [sender]);
  return [sender, useDelivery(sender)];
}

/** Follows how a sender's latest request stands. */
export function useDelivery<Request, Done>(sender: Sender<Request, Done>): Delivery<Request, Done> {
  return useSyncExternalStore(sender.subscribe, sender.current, sender.current);
}
