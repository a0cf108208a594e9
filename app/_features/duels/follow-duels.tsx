import type { ReactNode } from "react";
import { DUEL } from "@/app/_transport/idle-limits";
import { RefreshNow } from "@/app/_transport/refresh";
import { RefreshOnNews } from "@/app/_transport/use-live";
import { isTurnOf } from "@/lib/duel/duel";
import { currentReader } from "@/lib/server/auth/viewer";
import type { OwnDuel } from "@/lib/server/duels/store";
import { duelTopic } from "@/lib/server/duels/topics";
import { readLive } from "@/lib/server/live/topic";

// A request may name eight topics, and a member's banners take up to three.
const MOST_FOLLOWED: number = 4;

/** Has a page that lists duels drawn again when one of the newest that wait for a friend changes. */
export function FollowDuels({ duels }: { duels: OwnDuel[] }): ReactNode {
  const waiting = duels.filter(({ version, duel, role }) => version === 0 || !isTurnOf(duel, role));
  return waiting.slice(0, MOST_FOLLOWED).map((own) => <FollowDuel key={own.token} own={own} />);
}

/** Follows one duel, which may already have changed since it was listed. */
async function FollowDuel({ own }: { own: OwnDuel }): Promise<ReactNode> {
  const sent = await readLive(await currentReader(), duelTopic(own.token));
  if (sent?.data.version !== own.version) return <RefreshNow />;
  return <RefreshOnNews sent={sent} idleLimit={DUEL} />;
}
