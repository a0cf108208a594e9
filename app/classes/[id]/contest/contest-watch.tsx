import type { ReactNode } from "react";
import { classPace } from "@/app/_browser/paces";
import { refreshForNews } from "@/app/_browser/refresh";
import { usePoll } from "@/app/_browser/use-poll";
import type { Pulse } from "@/lib/server/classes/pulse";
import { PollNotice } from "../poll-notice";
import { contestChanged } from "../use-live-view";

/** The address of a class's pulse, and the pulse as it was when the page was sent. */
export type Watch = { address: string; pulse: Pulse };

/** `inPlay` is set while the page says that an entry's clock is running. */
type Props = Watch & { inPlay?: boolean };

/**
 * Brings the page up to date when a contest opens or closes, and says if it has lost touch. The
 * pulse doesn't mark the moment that an entry's time is up, so for that minute every poll does so.
 */
export function ContestWatch({ address, pulse, inPlay = false }: Props): ReactNode {
  const status = usePoll(address, classPace, async (answer) => {
    if (inPlay) return refreshForNews();
    const unchanged = answer.ok && !contestChanged(pulse, await answer.json());
    return unchanged ? false : refreshForNews();
  });
  return <PollNotice status={status} />;
}
