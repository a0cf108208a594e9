"use client";

import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import type { Live } from "@/lib/live";
import { IN_LESSON, type IdleLimit } from "./idle-limits";
import { listen } from "./listening";
import { keepRefreshing, RefreshNow } from "./refresh";

/** The latest news of a topic, and what the server had drawn the page with when it came. */
type Heard<Data> = { live: Live<Data>; after: Live<Data> };

/**
 * Keeps a topic that the server sent with the page up to date. `idleLimitFor` says how long to
 * listen, or null for not at all. If the topic is gone, the page is drawn again, to say why.
 */
export function useLive<Data>(
  sent: Live<Data>,
  idleLimitFor: (data: Data) => IdleLimit | null,
): Live<Data> {
  const [heard, setHeard] = useState<Heard<Data> | null>(null);
  const [gone, setGone] = useState<string | null>(null);
  // News is dropped when the server draws the page again, as it does after a link or an action.
  const live = heard?.after === sent ? heard.live : sent;
  const idleLimit = idleLimitFor(live.data);
  const hear = useEffectEvent((news: Live<unknown> | null) => {
    if (news) setHeard({ live: news as Live<Data>, after: sent });
    else setGone(live.version);
  });
  // It listens afresh even if the version is the same, since news may just have been dropped.
  useEffect(() => {
    if (idleLimit) return listen({ topic: live.topic, version: live.version, idleLimit, hear });
  }, [live, idleLimit]);
  useEffect(() => {
    if (gone !== null) return keepRefreshing();
  }, [gone]);
  return live;
}

/** Has the server draw the page again whenever a topic changes. It draws nothing. */
export function RefreshOnNews({
  sent,
  idleLimit = IN_LESSON,
}: {
  sent: Live<unknown>;
  idleLimit?: IdleLimit;
}): ReactNode {
  const { version } = useLive(sent, () => idleLimit);
  return version !== sent.version && <RefreshNow key={version} />;
}
