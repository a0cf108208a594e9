import { useEffect, useEffectEvent, useState } from "react";
import { startPolling, type Hear, type Pace, type PollStatus } from "./polling";

/**
 * Polls an address while the component is mounted, and returns the status. Null turns polling off.
 */
export function usePoll(address: string | null, pace: Pace, onAnswer: Hear): PollStatus {
  const [status, setStatus] = useState<PollStatus>("live");
  const hear = useEffectEvent(onAnswer);
  useEffect(() => {
    if (!address) return;
    return startPolling({ address, pace, hear, onStatus: setStatus });
  }, [address, pace]);
  return address ? status : "live";
}
