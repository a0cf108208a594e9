import { useEffect, useState } from "react";
import { callAction } from "@/app/_transport/call-action";
import { isRefusal, type RefusalName, type Reply } from "@/lib/refusal";
import { readCard, type ReadCard } from "./actions";

/** The card awaiting confirmation, the refusal if its lookup failed, or "reading" meanwhile. */
export type CardState = Reply<ReadCard> | "reading" | null;

// A shorter fragment is an ordinary anchor, and not a card's code.
const CODE_IN_FRAGMENT: RegExp = /^#(.{10,})$/;

// After these refusals the card may still be valid, so the lookup is worth retrying.
const UNANSWERED: RefusalName[] = ["unavailable", "too-many"];

/**
 * Holds the card awaiting confirmation, and reads one from the URL's fragment. A card's link
 * carries its code after a `#` because browsers never send that part to a server.
 */
export function useCard(): [CardState, (card: ReadCard | null) => void] {
  const [card, setCard] = useState<CardState>(null);
  useEffect(() => {
    /** Looks up the card in the fragment, and removes its code from the URL and the history. */
    async function readFragment(): Promise<void> {
      const code = CODE_IN_FRAGMENT.exec(location.hash)?.[1];
      if (!code) return;
      setCard("reading");
      const reply = await callAction(() => readCard({ code }));
      // If the lookup got no answer, the code stays in the URL so that a reload tries again.
      const isUnanswered = isRefusal(reply) && UNANSWERED.includes(reply.refusal);
      if (!isUnanswered) history.replaceState(null, "", location.pathname);
      setCard(reply);
    }

    void readFragment();
    addEventListener("hashchange", readFragment);
    return () => removeEventListener("hashchange", readFragment);
  }, []);
  return [card, setCard];
}
