import { BUILD_HEADER, BUILD_ID } from "@/lib/build";
import { HOLD_MS, LISTEN_PATH, NO_HOLD, type Live, type News } from "@/lib/live";
import { currentConnection, noteContact, notePaused, onReconnect, retryDelay } from "./connection";
import { claimPlace, isCrowdedOut, watchOtherTabs } from "./crowding";
import { MAX_UNTOUCHED_MS, type IdleLimit } from "./idle-limits";
import { reloadForNewBuild } from "./new-build";

// However many parts of a page listen, the tab has one request open for all of their topics.

/** A part of a page that shows a topic. `hear` gets null if the viewer can no longer see it. */
export type Listener = {
  topic: string;
  version: string;
  idleLimit: IdleLimit;
  hear: (news: Live<unknown> | null) => void;
};

/** The open request, with the version of each topic that it names. */
type OpenRequest = { versions: URLSearchParams; isHeld: boolean; controller: AbortController };

// Lets the parts of a page come and go, so that one request follows all of their changes.
const SETTLE_MS: number = 30;
const CROWDED_OUT_MS: number = 3000;
// How long an answer may take, beyond any time for which it is held.
const ANSWER_MS: number = 8000;
const TOUCHES: string[] = ["pointerdown", "pointermove", "keydown", "click", "wheel"];

/** Each listener, and when it began. A part of a page listens afresh after each change. */
const listeners: Map<Listener, number> = new Map();
let request: OpenRequest | null = null;
let touchedAt: number | undefined;
let isListening: boolean = false;
let notBefore: number = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Listens to a topic until it is gone, or until the function that this returns is called. */
export function listen(listener: Listener): () => void {
  if (touchedAt === undefined) watchTab();
  listeners.set(listener, Date.now());
  reconsiderSoon();
  return () => {
    listeners.delete(listener);
    reconsiderSoon();
  };
}

/** Follows all that can start or stop the listening. It is called once in a page's life. */
function watchTab(): void {
  touchedAt = Date.now();
  for (const event of [...TOUCHES, "visibilitychange"]) document.addEventListener(event, onTouch);
  addEventListener("pagehide", () => setListening(false));
  // An open request may hang rather than fail when the network goes.
  addEventListener("offline", () => request?.controller.abort());
  addEventListener("online", askAgainNow);
  onReconnect(askAgainNow);
  watchOtherTabs(reconsiderSoon);
}

/** Notes that someone is at the page, which gives it back its place if it had lost it. */
function onTouch({ type }: Event): void {
  touchedAt = Date.now();
  if (isCrowdedOut() && !document.hidden) {
    claimPlace(isListening);
    askAgainNow();
  }
  if (!isListening || type === "visibilitychange") reconsider();
}

/** Ends any wait between requests. */
function askAgainNow(): void {
  notBefore = 0;
  reconsiderSoon();
}

/** Calls {@link reconsider} shortly. */
function reconsiderSoon(ms: number = SETTLE_MS): void {
  clearTimeout(timer);
  timer = setTimeout(reconsider, ms);
}

/** Opens, keeps or drops the request, to suit the listeners as they now are. */
function reconsider(): void {
  setListening([...listeners].some(([{ idleLimit }, since]) => lasts(idleLimit, since)));
  // A hidden page carries on as soon as it is shown, so it needn't say that it has stopped.
  notePaused(!isListening && listeners.size > 0 && !document.hidden);
  if (request && !stillServes(request)) {
    request.controller.abort();
    request = null;
  }
  if (request || !isListening) return;
  if (Date.now() < notBefore) reconsiderSoon(notBefore - Date.now());
  else void ask();
}

/** Records whether this tab listens, and tells the other tabs of a change. */
function setListening(listens: boolean): void {
  if (listens !== isListening) claimPlace(listens);
  isListening = listens;
}

/** Says whether a listener that began at `since` should still keep the tab listening. */
function lasts({ ms, renewedByNews, whileHidden }: IdleLimit, since: number): boolean {
  if (document.hidden && !whileHidden) return false;
  const untouchedMs = Date.now() - (touchedAt ?? 0);
  if (untouchedMs < ms) return true;
  return renewedByNews && Date.now() - since < ms && untouchedMs < MAX_UNTOUCHED_MS;
}

/** Says whether a request is still wanted, and names every topic at the version that is shown. */
function stillServes({ versions, isHeld }: OpenRequest): boolean {
  if (!isListening || (isHeld && isCrowdedOut())) return false;
  return [...listeners.keys()].every(({ topic, version }) => versions.get(topic) === version);
}

/** Makes one request, passes on its news, and arranges the next. */
async function ask(): Promise<void> {
  const versions = new URLSearchParams();
  for (const { topic, version } of listeners.keys()) versions.set(topic, version);
  // After a failure the request isn't held, so that the page soon knows that it is back in touch.
  const isHeld = !isCrowdedOut() && !currentConnection().isLost;
  const own = { versions, isHeld, controller: new AbortController() };
  request = own;
  const answer = await fetchNews(own).catch(() => null);
  if (request !== own) return;
  request = null;
  noteContact(answer !== null);
  if (answer) passOn(answer.news, versions);
  const leastWaitMs = isCrowdedOut() ? CROWDED_OUT_MS : 0;
  notBefore = Date.now() + Math.max(answer?.waitMs ?? retryDelay(), leastWaitMs);
  reconsiderSoon();
}

/** Fetches the news, and how long a busy server asks the page to wait. Throws on any failure. */
async function fetchNews(open: OpenRequest): Promise<{ news: News; waitMs: number }> {
  const { versions, isHeld, controller } = open;
  setTimeout(() => controller.abort(), (isHeld ? HOLD_MS : 0) + ANSWER_MS);
  const answer = await fetch(`${LISTEN_PATH}?${versions}`, {
    // Without this, a browser makes a tab wait for another tab's request to the same address.
    cache: "no-store",
    headers: isHeld ? {} : { Prefer: NO_HOLD },
    signal: controller.signal,
  });
  const serversBuild = answer.headers.get(BUILD_HEADER);
  if (serversBuild && serversBuild !== BUILD_ID) await reloadForNewBuild();
  if (!answer.ok) throw new Error(`Listening was answered with ${answer.status}.`);
  return { news: await answer.json(), waitMs: 1000 * Number(answer.headers.get("Retry-After")) };
}

/** Gives each listener its news, unless the page has been drawn anew since the request was made. */
function passOn(news: News, asked: URLSearchParams): void {
  for (const listener of listeners.keys()) {
    const heard = news[listener.topic];
    if (heard === undefined || asked.get(listener.topic) !== listener.version) continue;
    if (heard) listener.version = heard.version;
    else listeners.delete(listener);
    listener.hear(heard);
  }
}
