import { useEffect, useEffectEvent, useState } from "react";
import { startPolling, type PollStatus } from "@/app/_transport/polling";
import type { Pulse } from "@/lib/server/classes/pulse";

// However many parts of a page listen to a class, the tab makes one request for all of them.

/** Returns the wait between polls, or null to stop. `led` means a teacher is leading the class. */
export type PulsePace = (idleMs: number, hidden: boolean, led: boolean) => number | null;

/** Handles a pulse, or null if the class is gone. Returning true resets the polling's idle time. */
export type HearPulse = (pulse: Pulse | null) => Promise<boolean>;

/** One subscriber to a pulse. */
type Listener = { pace: PulsePace; hear: HearPulse; onStatus: (status: PollStatus) => void };

/** The polling loop for one address, and the listeners that share it. */
type Channel = { listeners: Set<Listener>; status: PollStatus; stop: () => void };

const channels: Map<string, Channel> = new Map();

/** Polls a class's pulse while the component is mounted, and returns the polling's status. */
export function usePulse(address: string, pace: PulsePace, onPulse: HearPulse): PollStatus {
  const [status, setStatus] = useState<PollStatus>("live");
  const hear = useEffectEvent(onPulse);
  useEffect(() => listenToPulse(address, { pace, hear, onStatus: setStatus }), [address, pace]);
  return status;
}

/** Adds a listener to a pulse's address, and returns a function that removes it. */
export function listenToPulse(address: string, listener: Listener): () => void {
  const channel = channels.get(address) ?? openChannel(address);
  channel.listeners.add(listener);
  listener.onStatus(channel.status);
  return () => {
    channel.listeners.delete(listener);
    if (channel.listeners.size > 0) return;
    channel.stop();
    channels.delete(address);
  };
}

/** Starts polling an address, at the fastest pace that any listener asks for. */
function openChannel(address: string): Channel {
  const channel: Channel = { listeners: new Set(), status: "live", stop: () => {} };
  let led = false;

  /** Gives the shortest wait that any listener asks for. */
  function pace(idleMs: number, hidden: boolean): number | null {
    const waits = [...channel.listeners].flatMap(
      (listener) => listener.pace(idleMs, hidden, led) ?? [],
    );
    return waits.length > 0 ? Math.min(...waits) : null;
  }

  /** Passes a poll's response to every listener, and says whether any of them found news. */
  async function hear(answer: Response): Promise<boolean> {
    const pulse: Pulse | null = answer.ok ? await answer.json() : null;
    led = pulse?.led ?? false;
    const news = await Promise.all([...channel.listeners].map((listener) => listener.hear(pulse)));
    return news.includes(true);
  }

  /** Tells every listener how the polling is going. */
  function onStatus(status: PollStatus): void {
    channel.status = status;
    for (const listener of channel.listeners) listener.onStatus(status);
  }

  channel.stop = startPolling({ address, pace, hear, onStatus });
  channels.set(address, channel);
  return channel;
}
