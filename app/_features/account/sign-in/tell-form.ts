"use client";

import { useEffect } from "react";
import { PROOF_CHANNEL } from "@/lib/account/proof";

/** Tells the waiting form to go on, and closes this tab if the browser allows that. It draws nothing. */
export function TellForm({ formId }: { formId: string }): null {
  useEffect(() => {
    const channel = new BroadcastChannel(PROOF_CHANNEL);
    channel.postMessage(formId);
    channel.close();
    window.close();
  }, [formId]);
  return null;
}
