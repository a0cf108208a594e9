import { useRef, useState } from "react";
import { fetchNews } from "@/app/_transport/fetch-news";
import type { PollStatus } from "@/app/_transport/polling";
import { refreshForNews } from "@/app/_transport/refresh";
import type { Pulse } from "@/lib/server/classes/pulse";
import { usePulse, type PulsePace } from "./pulse";

/** The address of a class's pulse, and the address from which a page refetches its data. */
export type Addresses = { pulse: string; view: string };

/** How often a page polls, and the least time between two fetches for each kind of change. */
export type Liveness = {
  pace: PulsePace;
  rosterMs: number;
  playMs: number;
  /**
   * Set for a teacher's page, where any change keeps the polling going. On a member's page a change
   * does so only while the class is led, so classmates playing at home don't keep it polling.
   */
  leads?: boolean;
};

/**
 * Keeps a page's data current: polls the class's pulse, and refetches the data as JSON when the
 * pulse changes, no more often than `liveness` allows. After a failure the old data stays.
 */
export function useLiveView<View extends { pulse: Pulse }>(
  sent: View,
  addresses: Addresses,
  liveness: Liveness,
): [View, PollStatus] {
  // Fetched data is dropped when the server renders the page again, as it does after a link.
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
    // The viewer is no longer in the class. Refreshing lets the server's page say so.
    if (!latest) return refreshForNews();
    fetchedAt.current = Date.now();
    setFetched({ view: latest, after: sent });
    return staysAwake;
  });
  return [view, status];
}

/** Returns the minimum time between fetches for the kind of change, or null if nothing changed. */
export function gapBeforeFetching(shown: Pulse, latest: Pulse, liveness: Liveness): number | null {
  const gaps: number[] = [];
  if (JSON.stringify(shown.activities) !== JSON.stringify(latest.activities)) gaps.push(0);
  if (shown.roster !== latest.roster) gaps.push(liveness.rosterMs);
  if (shown.play !== latest.play) gaps.push(liveness.playMs);
  return gaps.length > 0 ? Math.min(...gaps) : null;
}

/**
 * Fetches a page's data, or null if there is none for this viewer. Throws if the server can't
 * answer.
 */
async function fetchView<View>(address: string): Promise<View | null> {
  const answer = await fetchNews(address);
  if (answer.status === 404) return null;
  if (!answer.ok) throw new Error(`${address} answered ${answer.status}.`);
  return answer.json();
}
