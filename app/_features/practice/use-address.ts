import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { afterSeeing, afterWriting, type AddressLog } from "@/lib/practice/address";

/**
 * The page's query. `arrivals` counts the changes to it that the board didn't make, such as by a
 * link or Back. `replace` is how the board changes it.
 */
export type Address = { query: URLSearchParams; arrivals: number; replace: (link: string) => void };

/** Tracks the page's URL, and distinguishes the board's own changes to it from navigations. */
export function useAddress(): Address {
  const query = useSearchParams();
  const text = query.toString();
  const [log, setLog] = useState<AddressLog>({ seen: text, written: [], arrivals: 0 });
  if (text !== log.seen) setLog(afterSeeing(log, text));

  /** Replaces the URL, without adding a history entry. */
  function replace(link: string): void {
    const { searchParams } = new URL(link, location.href);
    setLog((latest) => afterWriting(latest, searchParams.toString()));
    // Next's router cancels a pending navigation when the URL changes, unless `replaceState` is
    // passed the router's own history state.
    const linkIsLoading = document.querySelector("[data-pending]") !== null;
    const state = linkIsLoading ? history.state : null;
    history.replaceState(state, "", link);
  }

  return { query, arrivals: log.arrivals, replace };
}
