import { useEffect, useState } from "react";
import { callAction } from "@/app/_transport/call-action";
import { isRefusal, type RefusalName, type Reply } from "@/lib/refusal";
import { readCard, type ReadCard } from "./actions";

/** The card that the page is asking about, why it couldn't be read, or that it is being read. */
export type CardState = Reply<ReadCard> | "reading" | null;

// Anything shorter after a `#` is the name of a part of the page.
const CODE_IN_FRAGMENT: RegExp = /^#(.{10,})$/;

// These refusals say nothing about the card itself.
const UNANSWERED: RefusalName[] = ["unavailable", "too-many"];

/** Holds the card that the page is asking about, starting with any that the address brings. */
export function useCard(): [CardState, (card: ReadCard | null) => void] {
  const [card, setCard] = useState<CardState>(null);
  useEffect(() => {
    /** Reads the card in the address, and takes its code out of the address and the tab's history. */
    async function readFragment(): Promise<void> {
      const code = CODE_IN_FRAGMENT.exec(location.hash)?.[1];
      if (!code) return;
      setCard("reading");
      const reply = await callAction(() => readCard({ code }));
      // With no answer the code stays, so that reloading tries again.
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
