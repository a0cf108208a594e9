// What the browser and the server agree on about listening. A topic is something that a page shows
// and that someone else can change, such as a duel. docs/design.md describes the whole exchange.

/** A topic's data, and the version of it that a page sends to learn of a change. */
export type Live<Data> = { topic: string; version: string; data: Data };

/** The topics that have changed, by name. Null is for one that the viewer may not see, or is gone. */
export type News = Record<string, Live<unknown> | null>;

/** The address at which a page listens. Its query gives the version of each topic. */
export const LISTEN_PATH: string = "/api/listen";

/** How long a request is held if nothing changes. Proxies commonly give up after 30 seconds. */
export const HOLD_MS: number = 25_000;

/** The value of the `Prefer` header that asks for an answer at once. */
export const NO_HOLD: string = "wait=0";

/** How many topics one request may name. */
export const MAX_TOPICS: number = 8;
