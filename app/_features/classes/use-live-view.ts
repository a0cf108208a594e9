import { useRef, useState } from "react";
import { fetchNews } from "@/app/_transport/fetch-news";
import type { PollStatus } from "@/app/_transport/polling";
import { refreshForNews } from "@/app/_transport/refresh";
import type { Pulse } from "@/lib/server/classes/pulse";
import { usePulse, type PulsePace } from "./pulse";

/** The address of a class's pulse, and the one that gives a page's data again. */
export type Addresses = { pulse: string; view: string };

/** How often a page polls, and the least time between two fetches for each kind of change. */
export type Liveness = {
  pace: PulsePace;
  rosterMs: number;
  playMs: number;
  /** Set for a teacher's page. A member's doesn't stay awake for classmates who are playing at home. */
  leads?: boolean;
};

/**
 * Keeps a page's data current. It listens to the class's pulse, and fetches the data when that has
 * changed. Whatever fails, the data that is on screen stays.
 */
export function useLiveView<View extends { pulse: Pulse }>(
  sent: View,
  addresses: Addresses,
  liveness: Liveness,
): [View, PollStatus] {
  // What was fetched gives way as soon as the server sends the page again, as it does after a link.
  const [fetched, setFetched] = useState<{ view: View; after: View } | null>(null);
  const view = fetched?.after === sent ? fetched.view : sent;
  const fetchedAt = useRef(0);

  const status = usePulse(addresses.pulse, liveness.pace, async (pulse) => {
    if (!pulse) return refreshForNews();
    const gap = gapBeforeFetching(view.pulse, pulse, liveness);
    if (gap === null) return false;
    const staysAwake = liveness.leads ?? pulse.led;
    if (Date.now() - fetchedAt.current < gap) return staysAwake;
    const latest = await fetchView<View>(addresses.view);
    // The viewer is no longer in the class, which only the page itself can explain.
    if (!latest) return refreshForNews();
    fetchedAt.current = Date.now();
    setFetched({ view: latest, after: sent });
    return staysAwake;
  });
  return [view, status];
}

/** Gives the least time between fetches for what has changed, or null if nothing has. */
export function gapBeforeFetching(shown: Pulse, latest: Pulse, liveness: Liveness): number | null {
  const gaps: number[] = [];
  if (JSON.stringify(shown.activities) !== JSON.stringify(latest.activities)) gaps.push(0);
  if (shown.roster !== latest.roster) gaps.push(liveness.rosterMs);
  if (shown.play !== latest.play) gaps.push(liveness.playMs);
  return gaps.length > 0 ? Math.min(...gaps) : null;
}

/** Fetches a page's data, or null if there is none for this viewer. Throws if the server can't answer. */
async function fetchView<View>(address: string): Promise<View | null> {
  const answer = await fetchNews(address);
  if (answer.status === 404) return null;
  if (!answer.ok) throw new Error(`${address} answered ${answer.status}.`);
  return answer.json();
}
