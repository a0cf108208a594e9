import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import type { Reply } from "@/lib/refusal";
import { onReconnect } from "./connection";
import { Sender, type Attempt, type Channel, type Delivery } from "./sender";

/**
 * A `Channel`, a handler for replies, and a test of whether a request that was left waiting by a
 * reload or an outage should still be sent.
 */
type Options<Request, Done> = Channel<Request, Done> & {
  onReply: (reply: Reply<Done>, attempt: Attempt<Request>) => void;
  isWanted: (request: Request) => boolean;
};

/** Creates a `Sender` for a board, and re-renders whenever its request's status changes. */
export function useSender<Request, Done>(
  options: Options<Request, Done>,
): [Sender<Request, Done>, Delivery<Request, Done>] {
  const [sender] = useState(() => new Sender(options));
  const hear = useEffectEvent(() => {
    const delivery = sender.current();
    if (delivery.status === "answered") options.onReply(delivery.reply, delivery);
  });
  const resume = useEffectEvent(() => sender.resume(options.isWanted));
  const resend = useEffectEvent(() => {
    const delivery = sender.current();
    const isWaiting = delivery.status === "unconfirmed" && options.isWanted(delivery.request);
    if (isWaiting) void sender.retryUnasked();
  });
  useEffect(() => onReconnect(resend), []);
  useEffect(() => {
    const unsubscribe = sender.subscribe(hear);
    // Next's router must have started before an action is called.
    const timer = setTimeout(resume);
    // Save a pending move, so that it survives a reload or a visit to another page.
    const leaving = new AbortController();
    addEventListener("pagehide", () => sender.keepPending(), leaving);
    return () => {
      sender.keepPending();
      leaving.abort();
      unsubscribe();
      clearTimeout(timer);
    };
  }, [sender]);
  return [sender, useDelivery(sender)];
}

/** Subscribes to the status of a sender's latest request. */
export function useDelivery<Request, Done>(sender: Sender<Request, Done>): Delivery<Request, Done> {
  return useSyncExternalStore(sender.subscribe, sender.current, sender.current);
}
