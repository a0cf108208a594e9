import { useSearchParams } from "next/navigation";
import { useState } from "react";
import { afterSeeing, afterWriting, type AddressLog } from "@/lib/practice/address";

/** The page's query, how often anything but the board has changed it, and the board's way to. */
export type Address = { query: URLSearchParams; arrivals: number; replace: (link: string) => void };

/** Follows the page's address, and tells the board's own changes to it from anyone else's. */
export function useAddress(): Address {
  const query = useSearchParams();
  const text = query.toString();
  const [log, setLog] = useState<AddressLog>({ seen: text, written: [], arrivals: 0 });
  if (text !== log.seen) setLog(afterSeeing(log, text));

  /** Writes a link into the address, without adding to the history. */
  function replace(link: string): void {
    const { searchParams } = new URL(link, location.href);
    setLog((latest) => afterWriting(latest, searchParams.toString()));
    // Next's router reacts to a new address by cancelling any link that is loading. It ignores the
    // change if it is given its own state back.
    const linkIsLoading = document.querySelector("[data-pending]") !== null;
    const state = linkIsLoading ? history.state : null;
    history.replaceState(state, "", link);
  }

  return { query, arrivals: log.arrivals, replace };
}
