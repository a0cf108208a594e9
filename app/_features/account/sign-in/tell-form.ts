"use client";

import { useEffect } from "react";
import { PROOF_CHANNEL } from "@/lib/account/proof";

/**
 * Tells the form in another tab that the provider has confirmed the player, so that it resubmits.
 * It then closes this tab, if the browser allows that, and renders nothing.
 */
export function TellForm({ formId }: { formId: string }): null {
  useEffect(() => {
    const channel = new BroadcastChannel(PROOF_CHANNEL);
    channel.postMessage(formId);
    channel.close();
    window.close();
  }, [formId]);
  return null;
}
