// Over plain HTTP a browser has six connections to a site, for all its tabs together. So only the
// three tabs that were used last hold a request open, and any others ask at intervals. They agree by
// a BroadcastChannel, since Web Locks need HTTPS.

/** What a tab tells the others. */
type Claim = { tab: number; isListening: boolean };

const MAX_HOLDING_TABS: number = 3;

const ownTab: number = Math.random();
/** The listening tabs that have claimed a place since this one did. */
const tabsAhead: Set<number> = new Set();
let channel: BroadcastChannel | undefined;

/** Starts hearing the other tabs' claims, and calls `onChange` after each. */
export function watchOtherTabs(onChange: () => void): void {
  channel = new BroadcastChannel("mark.listening");
  channel.addEventListener("message", ({ data }: MessageEvent<Claim>) => {
    if (data.isListening) tabsAhead.add(data.tab);
    else tabsAhead.delete(data.tab);
    onChange();
  });
}

/** Takes the first place among the listening tabs or, with false, gives up this tab's place. */
export function claimPlace(isListening: boolean): void {
  tabsAhead.clear();
  channel?.postMessage({ tab: ownTab, isListening } satisfies Claim);
}

/** Says whether this tab must leave the connections to others. */
export function isCrowdedOut(): boolean {
  return tabsAhead.size >= MAX_HOLDING_TABS;
}
