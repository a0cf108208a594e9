import type { Live } from "../../live";
import { rolesIdOf, type Session } from "../account/session";
import { keyedHash, type Context } from "../context";
import { readFacts, type Facts, type Wanted } from "./facts";

/** Whom a topic is read for. */
export type Reader = { ctx: Context; session: Session | null };

/** What a topic is to one viewer, as the facts stand. */
export type TopicState<Data> = {
  /** The facts whose change is sent at once. */
  urgent: unknown;
  /** The facts whose change waits until the request is `ms` old, so that several go together. */
  gathered?: { facts: unknown; ms: number };
  /** Reads what the page shows. Null if it has just gone. */
  read: () => Promise<Data | null>;
};

/** Something that a page shows, and can listen to. */
export type Topic<Data> = {
  name: string;
  /** The facts that it needs, besides the viewer's own roles. */
  wanted: Wanted[];
  /** How often to look for a change made by another process, while things are happening. */
  everyMs: number;
  /** Picks out what this viewer's page depends on. Null if they may not see it, or it is gone. */
  stateFor: (reader: Reader, facts: Facts) => TopicState<Data> | null;
};

const HASH_LENGTH: number = 12;

/**
 * Reads a topic for a page, or gives null if the viewer may not see it. The version is read before
 * the data: one that is older than its data costs a request, but a newer one would hide a change.
 */
export async function readLive<Data>(
  reader: Reader,
  topic: Topic<Data>,
): Promise<Live<Data> | null> {
  const facts = await readFacts(reader.ctx, wantedFor(reader, [topic]));
  return liveFrom(reader, topic, facts);
}

/** Reads a topic's data, and gives it the version of some facts that have just been read. */
export async function liveFrom<Data>(
  reader: Reader,
  topic: Topic<Data>,
  facts: Facts,
): Promise<Live<Data> | null> {
  const state = topic.stateFor(reader, facts);
  const data = state && (await state.read());
  if (!state || data === null) return null;
  return { topic: topic.name, version: versionOf(reader, state), data };
}

/** Says whether a page that has `version` should be answered, once it has waited `waitedMs`. */
export function isDue(
  reader: Reader,
  state: TopicState<unknown> | null,
  version: string,
  waitedMs: number,
): boolean {
  if (!state) return true;
  if (waitedMs >= (state.gathered?.ms ?? 0)) return version !== versionOf(reader, state);
  return !version.startsWith(hashOf(reader, state.urgent));
}

/** Lists the facts that some topics need. */
export function wantedFor({ session }: Reader, topics: Topic<unknown>[]): Wanted[] {
  const wanted = topics.flatMap((topic) => topic.wanted);
  return session ? [...wanted, ["roles", rolesIdOf(session)]] : wanted;
}

/** Writes a version: a hash of the urgent facts, and then one of any gathered facts. */
function versionOf(reader: Reader, { urgent, gathered }: TopicState<unknown>): string {
  return hashOf(reader, urgent) + (gathered ? hashOf(reader, gathered.facts) : "");
}

/** Gives a short keyed hash, which changes with the facts or the sign-in but reveals neither. */
function hashOf({ ctx, session }: Reader, facts: unknown): string {
  const viewer = session && rolesIdOf(session);
  return keyedHash(ctx, "version", JSON.stringify([viewer, facts])).slice(0, HASH_LENGTH);
}
