import { useEffect, useEffectEvent, useState } from "react";
import { startPolling, type Hear, type Pace, type PollStatus } from "./polling";

/** Polls an address for as long as the page shows it, and says how that is going. With no address it rests. */
export function usePoll(address: string | null, pace: Pace, onAnswer: Hear): PollStatus {
  const [status, setStatus] = useState<PollStatus>("live");
  const hear = useEffectEvent(onAnswer);
  useEffect(() => {
    if (!address) return;
    return startPolling({ address, pace, hear, onStatus: setStatus });
  }, [address, pace]);
  return address ? status : "live";
}
