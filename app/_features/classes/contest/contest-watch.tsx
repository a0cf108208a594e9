import type { ReactNode } from "react";
import { memberPace } from "@/app/_transport/paces";
import { refreshForNews } from "@/app/_transport/refresh";
import type { States } from "@/lib/server/classes/activities";
import type { Pulse } from "@/lib/server/classes/pulse";
import { PollNotice } from "../poll-notice";
import { usePulse } from "../pulse";

/** The address of a class's pulse, and the pulse as it was when the page was sent. */
export type Watch = { address: string; pulse: Pulse };

/** `inPlay` is set while the page says that an entry's clock is running. */
type Props = Watch & { inPlay?: boolean };

/**
 * Refreshes the page when a contest opens or closes, and shows a notice if polling fails. The pulse
 * doesn't change when an entry's time runs out, so while `inPlay` every poll refreshes.
 */
export function ContestWatch({ address, pulse, inPlay = false }: Props): ReactNode {
  const status = usePulse(address, memberPace, async (latest) => {
    if (inPlay) return refreshForNews();
    const unchanged = latest && !contestChanged(pulse.activities, latest.activities);
    return unchanged ? false : refreshForNews();
  });
  return <PollNotice status={status} />;
}

/** Says whether a contest has opened or closed between two pulses. */
function contestChanged({ contest: shown }: States, { contest: latest }: States): boolean {
  return shown?.id !== latest?.id || shown?.open !== latest?.open;
}
